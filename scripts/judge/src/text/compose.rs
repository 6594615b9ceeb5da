//! Joining the letters that macOS splits into parts, in file names and in copied text.

/// A combining accent, the letters that it goes on, and what they become.
const ACCENTS: [(char, &str, &str); 8] = [
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouycnszAEIOUY", "áéíóúýćńśźÁÉÍÓÚÝ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{306}', "иИ", "йЙ"),
    ('\u{308}', "aeiouyAEIOUеЕ", "äëïöüÿÄËÏÖÜёЁ"),
    ('\u{30a}', "aA", "åÅ"),
    ('\u{327}', "cC", "çÇ"),
];

/// Composes Hangul, kana and the common accents, as Unicode's form NFC does.
pub fn compose(text: &str) -> String {
    let mut composed = String::with_capacity(text.len());
    for c in text.chars() {
        match composed.chars().next_back().and_then(|last| join(last, c)) {
            Some(joined) => {
                composed.pop();
                composed.push(joined);
            }
            None => composed.push(c),
        }
    }
    composed
}

fn join(last: char, next: char) -> Option<char> {
    char::from_u32(match (u32::from(last), u32::from(next)) {
        // Syllables count through 19 first consonants, 21 vowels, and 28 endings of which one is none.
        (first @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
            0xac00 + ((first - 0x1100) * 21 + (vowel - 0x1161)) * 28
        }
        (open @ 0xac00..=0xd7a3, end @ 0x11a8..=0x11c2) if (open - 0xac00).is_multiple_of(28) => {
            open + (end - 0x11a7)
        }
        // A voiced kana follows its plain one, and a half-voiced one follows that.
        (kana @ (0x304b..=0x307b | 0x30ab..=0x30db), mark @ 0x3099..=0x309a) => {
            kana + mark - 0x3098
        }
        (_, 0x300..=0x327) => {
            let (_, plain, accented) = ACCENTS.iter().find(|(accent, ..)| *accent == next)?;
            accented.chars().nth(plain.chars().position(|letter| letter == last)?)?.into()
        }
        _ => return None,
    })
}

#[test]
fn split_letters_are_joined() {
    let split =
        "\u{1109}\u{1175}\u{1100}\u{1161}\u{11ab} e\u{301} x\u{301} サンフ\u{309a}ル か\u{3099}";
    assert_eq!(compose(split), "시간 é x\u{301} サンプル が");
}
