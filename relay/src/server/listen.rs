//! The listening socket, and the addresses at which people can reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

const BACKLOG: i32 = 4096;
/// Open files that sockets may not take, so that a full relay can still say so and save.
const SPARE_FILES: u64 = 128;

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {error}. {}", advice(error))]
pub struct CannotListen {
    address: SocketAddr,
    error: io::Error,
}

fn advice(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::AddrInUse => {
            "Another program is using that port. Stop it, or choose another port with --listen."
        }
        ErrorKind::PermissionDenied => "Choose a port above 1023 with --listen.",
        _ => "Give --listen one of this machine's addresses, or 0.0.0.0 for all of them.",
    }
}

pub fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), CannotListen> {
    let bind = || {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        #[cfg(unix)]
        socket.set_reuse_address(true)?;
        // Connections inherit this. It frees those whose peer has stopped taking what it is sent.
        #[cfg(target_os = "linux")]
        socket.set_tcp_user_timeout(Some(crate::limits::PEER_TIMEOUT * 2))?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        let listener = TcpListener::from(socket);
        listener.local_addr().map(|bound| (listener, bound))
    };
    bind().map_err(|error| CannotListen { address, error })
}

/// Raises the limit on open files as far as it goes, and says how many sockets that allows.
pub fn raise_open_file_limit() -> usize {
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
    let sockets = files - SPARE_FILES.min(files / 2);
    usize::try_from(sockets).unwrap_or(usize::MAX)
}

/// This machine's addresses on its networks, read from its interfaces.
pub fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces
        .iter()
        .filter(|found| found.is_oper_up() && !found.is_loopback() && !found.is_link_local());
    usable.map(if_addrs::Interface::ip).collect()
}

/// What the relay prints once it is ready.
pub fn greeting(bound: SocketAddr, on_network: &[IpAddr]) -> String {
    let (ip, port) = (bound.ip(), bound.port());
    let is_localhost = ["127.0.0.1", "::1"].contains(&ip.to_string().as_str());
    let mut lines = if is_localhost || ip.is_unspecified() {
        format!("Mancala is at http://localhost:{port}\n")
    } else {
        format!("Mancala is at http://{bound}\n")
    };
    let reachable = |other: &&IpAddr| ip.is_unspecified() && (other.is_ipv4() || ip.is_ipv6());
    for &other in on_network.iter().filter(reachable) {
        let address = SocketAddr::new(other, port);
        lines += &format!("On a phone on the same network, open http://{address}\n");
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_given_an_address_only_where_it_would_work() {
        let network = ["192.168.1.7", "2001:db8::7"].map(|ip| ip.parse().unwrap());
        let greet = |bound: &str| greeting(bound.parse().unwrap(), &network);
        assert_eq!(greet("127.0.0.1:80"), "Mancala is at http://localhost:80\n");
        assert_eq!(greet("10.0.0.2:81"), "Mancala is at http://10.0.0.2:81\n");
        assert_eq!(
            greet("0.0.0.0:8080"),
            "Mancala is at http://localhost:8080\n\
             On a phone on the same network, open http://192.168.1.7:8080\n"
        );
    }
}
