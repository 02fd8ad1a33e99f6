use std::net::IpAddr;

/// An IPv4 address, or an IPv6 address's /64, since one subscriber holds all of that.
pub fn network_of(address: Option<&str>) -> String {
    match address.and_then(|text| text.trim().parse::<IpAddr>().ok()).map(|address| address.to_canonical()) {
        Some(IpAddr::V4(address)) => address.to_string(),
        Some(IpAddr::V6(address)) => {
            let [a, b, c, d, ..] = address.segments();
            format!("{a:x}:{b:x}:{c:x}:{d:x}::/64")
        }
        None => "unknown".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::network_of;

    #[test]
    fn addresses_count_by_subscriber() {
        assert_eq!(network_of(Some("2001:db8:0:1:aaaa::1")), "2001:db8:0:1::/64");
        assert_eq!(network_of(Some("2001:DB8:0:1::2")), "2001:db8:0:1::/64");
        assert_eq!(network_of(Some("::ffff:192.0.2.7")), "192.0.2.7");
        assert_eq!(network_of(Some("nonsense")), network_of(None));
    }
}
