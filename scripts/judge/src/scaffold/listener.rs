//! A small HTTP server on loopback, for one browser extension.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

pub const MAX_BODY_MIB: usize = 8;
const MAX_HEAD_BYTES: u64 = 1 << 14;
const MAX_CONNECTIONS: usize = 256;
const PATIENCE: Duration = Duration::from_secs(5);

/// The body of a request, or why it was refused.
pub type Request = Result<Vec<u8>, String>;

struct Refusal {
    /// As HTTP spells it.
    status: &'static str,
    cause: String,
}

fn refusal(status: &'static str, cause: impl Into<String>) -> Refusal {
    Refusal { status, cause: cause.into() }
}

pub struct Listener {
    pub addresses: Vec<String>,
    /// In order of arrival.
    pub requests: Receiver<Request>,
}

pub fn listen(mut port: u16) -> Result<Listener, String> {
    let (sender, receiver) = sync_channel(64);
    let mut addresses = Vec::new();
    for address in [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()] {
        let bound = TcpListener::bind((address, port)).and_then(|l| Ok((l.local_addr()?, l)));
        let (local, listener) = match bound {
            // A machine may have no IPv6, but another program on the port would take our requests.
            Err(error) if address.is_ipv6() && error.kind() != ErrorKind::AddrInUse => continue,
            Err(error) => {
                return Err(format!(
                    "cannot listen on {address} port {port}: {error}; try another --port"
                ));
            }
            Ok(bound) => bound,
        };
        port = local.port();
        addresses.push(local.to_string());
        let sender = Arc::new(sender.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A thread each, so that a stalled request holds up no other.
                let sender = Arc::clone(&sender);
                if Arc::strong_count(&sender) <= MAX_CONNECTIONS {
                    let _ = std::thread::Builder::new().spawn(move || serve(&stream, &sender));
                }
            }
        });
    }
    Ok(Listener { addresses, requests: receiver })
}

/// A stream whose reads all end by one deadline, however slowly the bytes come.
struct Timed<'a> {
    stream: &'a TcpStream,
    start: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = PATIENCE.checked_sub(self.start.elapsed()).ok_or(ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

fn serve(mut stream: &TcpStream, sender: &SyncSender<Request>) {
    let mut reader = BufReader::new(Timed { stream, start: Instant::now() });
    // Browsers open spare connections, and say nothing on them.
    if !reader.fill_buf().is_ok_and(|bytes| !bytes.is_empty()) {
        return;
    }
    let request = read(&mut reader, stream);
    let status = request.as_ref().err().map_or("200 OK", |refusal| refusal.status);
    // Queued before the reply, so that a contest keeps its order; written to disk after it.
    let _ = sender.send(request.map_err(|refusal| format!("refused a request: {}", refusal.cause)));
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream
        .write_all(reply.as_bytes())
        .and_then(|()| stream.shutdown(std::net::Shutdown::Write));
    // Closing with bytes unread would reset the connection, and lose the reply.
    let _ = io::copy(&mut reader, &mut io::sink());
}

fn read(reader: &mut impl BufRead, mut stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    let broken = || refusal("400 Bad Request", "it broke off, stalled or is not HTTP");
    let (mut head, mut limited) = (String::new(), reader.take(MAX_HEAD_BYTES));
    while !head.ends_with("\r\n\r\n") && !head.ends_with("\n\n") {
        limited.read_line(&mut head).ok().filter(|&count| count > 0).ok_or_else(broken)?;
    }
    let head = head.to_lowercase();
    let values = |name: &'static str| {
        let fields = head.lines().filter_map(|line| line.split_once(':'));
        fields.filter(move |(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    if let Some(origin) = values("origin")
        .find(|origin| !origin.contains("-extension://") || origin.starts_with("http"))
    {
        return Err(refusal("403 Forbidden", format!("it comes from the web page {origin:?}")));
    } else if !head.starts_with("post ") {
        return Err(refusal("405 Method Not Allowed", "it is not a POST"));
    }
    let length = values("content-length").next().and_then(|length| length.parse::<u128>().ok());
    let length = length.ok_or(refusal("411 Length Required", "it has no Content-Length"))?;
    if length > (MAX_BODY_MIB as u128) << 20 {
        return Err(refusal(
            "413 Content Too Large",
            format!("its body is over {MAX_BODY_MIB} MiB"),
        ));
    } else if values("expect").any(|value| value == "100-continue") {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|_| broken())?;
    }
    let mut body = vec![0; length as usize];
    reader.read_exact(&mut body).map_err(|_| broken())?;
    Ok(body)
}
