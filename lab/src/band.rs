//! The value of `--band`.

use match3::WinRange;

/// Two fractions, or two percents if either has a `%` or is above 1.
pub fn parse_band(text: &str) -> Result<WinRange, &'static str> {
    const FORM: &str = "write two fractions or two percents, the lower first, such as 0.5:0.7 or 50:70";
    let (low, high) = text.split_once(':').ok_or(FORM)?;
    let read = |end: &str, exponent: &str| {
        // Scaling by an exponent, not a division, makes 57.7 exactly the number that 0.577 is.
        format!("{}{exponent}", end.trim().trim_end_matches('%')).parse::<f64>().map_err(|_| FORM)
    };
    let in_percents = text.contains('%') || read(high, "")? > 1.0;
    let exponent = if in_percents { "e-2" } else { "" };
    let range = WinRange { low: read(low, exponent)?, high: read(high, exponent)? };
    let is_mixed = in_percents && !low.contains('%') && 0.0 < range.low && range.low < 0.01;
    if !is_mixed && 0.0 <= range.low && range.low < range.high && range.high <= 1.0 {
        Ok(range)
    } else {
        Err(FORM)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_is_fractions_or_percents() {
        for text in ["0.5:0.577", "50:57.7", "50%:57.7%", " .5 : .577"] {
            assert_eq!(parse_band(text), Ok(WinRange { low: 0.5, high: 0.577 }), "{text}");
        }
        assert_eq!(parse_band("0:1"), Ok(WinRange { low: 0.0, high: 1.0 }));
        assert_eq!(parse_band("0:1%"), Ok(WinRange { low: 0.0, high: 0.01 }));
        for text in
            ["", "50", "70:50", "50:50", "50:101", "-1:5", "0.5:70", "nan:nan", "0:inf", "a:b", "1:2:3"]
        {
            assert!(parse_band(text).is_err(), "{text}");
        }
    }
}
