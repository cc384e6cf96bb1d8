//! Carries bytes that are not UTF-8 through code that takes only text.

/// Such a byte becomes the character so far above it, at the end of the last private plane.
const OFFSET: u32 = 0x10_ff00;

pub fn text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().flat_map(|&it| char::from_u32(OFFSET + u32::from(it))));
    }
    text
}

/// The inverse of [`text`].
pub fn bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match u32::from(character).checked_sub(OFFSET) {
            Some(byte @ 0x80..) => bytes.push(byte as u8),
            _ => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}
