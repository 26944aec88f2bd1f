//! What a terminal's locale says of the bytes that it takes.

/// The encoding that it names, unless that is UTF-8. `variable` is empty for one that is not set.
pub fn other_encoding(variable: impl Fn(&str) -> String) -> Option<String> {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|it| !it.is_empty())?;
    let encoding = locale.split_once('.')?.1.split('@').next()?;
    let is_utf8 = encoding.replace('-', "").eq_ignore_ascii_case("utf8");
    (!is_utf8).then(|| encoding.chars().filter(char::is_ascii_graphic).take(20).collect())
}

#[test]
fn only_a_locale_that_names_another_encoding_has_one() {
    let of = |lang: &str, all: &str| {
        other_encoding(|name| match name {
            "LANG" => lang.into(),
            "LC_ALL" => all.into(),
            _ => String::new(),
        })
    };
    for lang in ["", "C", "POSIX", "C.UTF-8", "zh_CN.utf8", "de_DE.UTF-8@euro", "en_US"] {
        assert_eq!(of(lang, ""), None, "{lang}");
    }
    assert_eq!(of("C.UTF-8", "zh_CN.GBK").as_deref(), Some("GBK"));
    assert_eq!(of("zh_CN.GBK", "C.UTF-8"), None);
}
