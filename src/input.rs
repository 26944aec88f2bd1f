//! Text from outside: bytes become text, and no line is read without a limit.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

/// UTF-8, or whatever a byte-order mark says. Bytes that are no text become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The same for a stream, which comes out as UTF-8 if it has a mark, and else as it is.
pub fn decoding(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytes::new(input)
}

/// A line that was read under a limit.
pub enum Limited {
    /// With its line break, if it has one.
    Whole(Vec<u8>),
    /// The rest of the line is unread, since it may never end.
    Cut,
}

/// `None` at the end of the input.
pub fn read_limited(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Limited>> {
    let mut line = Vec::new();
    let length = input.take(limit as u64).read_until(b'\n', &mut line)?;
    Ok(match length {
        0 => None,
        _ if length == limit && !line.ends_with(b"\n") => Some(Limited::Cut),
        _ => Some(Limited::Whole(line)),
    })
}
