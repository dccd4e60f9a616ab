//! Text as editors save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-8 or UTF-16, with or without a byte-order mark; failing those, Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = match (Encoding::for_bom(bytes), bytes, std::str::from_utf8(bytes)) {
        (Some(marked), ..) => marked,
        (None, [1..=255, 0, ..], _) => (UTF_16LE, 0),
        (None, [0, 1..=255, ..], _) => (UTF_16BE, 0),
        (None, _, Ok(text)) => return with_line_feeds(text),
        // One stray byte must not garble every other accent. The reader warns of what is put in its place.
        (None, ..) if is_mostly_utf8(bytes) => (UTF_8, 0),
        (None, _, Err(_)) => (WINDOWS_1252, 0),
    };
    with_line_feeds(&encoding.decode_without_bom_handling(&bytes[mark..]).0)
}

/// Text in Windows-1252 is now and then valid UTF-8 by chance, as in "É”", but not for half its accents.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let accents = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|letter| !letter.is_ascii());
    accents.count() >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

pub(super) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let text = "title = \"Légion\"\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xff, 0xfe], &utf16[..]].concat();
        for bytes in [&utf16[..], &marked, b"title = \"L\xe9gion\"\r\n", "\u{feff}title = \"Légion\"\r".as_bytes()] {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn a_stray_byte_spoils_only_itself() {
        assert_eq!(decode(b"C\xc3\xb4te # caf\xe9 "), "Côte # caf\u{fffd} ");
    }
}
