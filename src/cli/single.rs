//! What is shown only for a run of one case.

use std::sync::Mutex;

/// Keeps something of a run's case, if the run turns out to have just one.
pub(super) struct SingleCase<T>(Mutex<(usize, Option<T>)>);

impl<T> SingleCase<T> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new((0, None)))
    }

    pub(super) fn offer(&self, make: impl FnOnce() -> T) {
        if let Ok((count, kept)) = self.0.lock().as_deref_mut() {
            *count += 1;
            *kept = (*count == 1).then(make);
        }
    }

    /// What was kept, or else the number of cases.
    pub(super) fn take(self) -> Result<T, usize> {
        let (count, kept) = self.0.into_inner().unwrap_or((0, None));
        kept.ok_or(count)
    }
}
