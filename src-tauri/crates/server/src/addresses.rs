//! This machine's addresses.

use std::net::{IpAddr, Ipv4Addr};

pub fn own_addresses() -> impl Iterator<Item = IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip())
}

/// Home networks are mostly 192.168, then 10; 172 is mostly containers.
pub fn lan_address() -> Option<IpAddr> {
    let rank = |address: &Ipv4Addr| {
        [192, 10, 172].iter().position(|first| address.is_private() && address.octets()[0] == *first).unwrap_or(3)
    };
    let candidates =
        own_addresses().filter_map(|address| if let IpAddr::V4(address) = address { Some(address) } else { None });
    candidates.filter(|address| !address.is_loopback() && !address.is_link_local()).min_by_key(rank).map(IpAddr::V4)
}
