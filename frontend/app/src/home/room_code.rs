const CODE_LENGTH: usize = 8;

/// Reads a code as people type it, or out of a link with a message around it.
pub fn code_in(text: &str) -> Option<String> {
    let code: String = match text.split_once("/lobby/").or_else(|| text.split_once("/t/")) {
        Some((_, rest)) => rest.chars().take_while(char::is_ascii_alphanumeric).collect(),
        None => text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-').collect(),
    };
    let well_formed = code.len() == CODE_LENGTH && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    well_formed.then(|| code.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::code_in;

    #[test]
    fn a_code_is_found_however_it_was_passed_on() {
        for text in
            ["K7MQ2XWD", " k7mq-2xwd\n", "k7mq 2xwd", "Play! https://a.example/lobby/K7MQ2XWD/?ref=chat now"]
        {
            assert_eq!(code_in(text).as_deref(), Some("K7MQ2XWD"), "{text:?}");
        }
    }

    #[test]
    fn anything_else_is_no_code() {
        for text in ["", "K7MQ2XW", "K7MQ2XWDD", "../../me", "éééé", "https://a.example/lobby/"] {
            assert_eq!(code_in(text), None, "{text:?}");
        }
    }
}
