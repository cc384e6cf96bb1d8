//! Work for several cores. The calling thread does it all if threads cannot be started.

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// Threads that start when they are first needed, and end with this value.
///
/// Rayon's global pool is not used, as it panics where the system refuses a thread.
#[derive(Default)]
pub(crate) struct Threads {
    #[cfg(feature = "rayon")]
    pool: std::cell::OnceCell<Option<rayon::ThreadPool>>,
}

impl Threads {
    /// What `work` makes of each item, in the order of the items.
    pub(crate) fn map<'a, T: Sync, U: Send>(
        &self,
        items: &'a [T],
        work: impl Fn(&'a T) -> U + Send + Sync,
    ) -> Vec<U> {
        #[cfg(feature = "rayon")]
        if items.len() > 1
            && let Some(pool) =
                self.pool.get_or_init(|| rayon::ThreadPoolBuilder::new().build().ok())
        {
            return pool.install(|| items.par_iter().map(work).collect());
        }
        items.iter().map(work).collect()
    }
}
