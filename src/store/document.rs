//! Reading TOML that people write, with the line of each fault.

use std::path::Path;
use toml_edit::{Document, TableLike};

use super::{Fault, SettingFault};
use crate::input::decode;

pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Document<String>, Fault> {
    let fault = |line, cause| Fault::Settings { path: path.into(), line, cause };
    let text = decode(bytes).into_owned();
    // Written back, the file would lose what could not be read.
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(fault(line_number(text.as_bytes(), offset), SettingFault::NotText));
    }
    Document::parse(text.clone()).map_err(|error| {
        let line = line_number(text.as_bytes(), error.span().map_or(0, |span| span.start));
        fault(line, SettingFault::Syntax(error.message().into()))
    })
}

pub(super) fn line_of(text: &str, table: &dyn TableLike, key: &str) -> usize {
    line_number(
        text.as_bytes(),
        table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start),
    )
}

fn line_number(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
