//! A small HTTP server on loopback, for one browser extension.

use crate::error::Result;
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
pub type Request = Result<Vec<u8>>;
type Refusal = (&'static str, String);

/// Gives the addresses that it serves, and their requests in order of arrival.
pub fn listen(mut port: u16) -> Result<(Vec<String>, Receiver<Request>)> {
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
    Ok((addresses, receiver))
}

/// A stream whose reads all end by one deadline, however slowly the bytes come.
struct Timed<'a>(&'a TcpStream, Instant);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = PATIENCE.checked_sub(self.1.elapsed()).ok_or(ErrorKind::TimedOut)?;
        self.0.set_read_timeout(Some(left))?;
        self.0.read(buffer)
    }
}

fn serve(mut stream: &TcpStream, sender: &SyncSender<Request>) {
    let mut reader = BufReader::new(Timed(stream, Instant::now()));
    // Browsers open spare connections, and say nothing on them.
    if !reader.fill_buf().is_ok_and(|bytes| !bytes.is_empty()) {
        return;
    }
    let request = read(&mut reader, stream);
    let status = request.as_ref().err().map_or("200 OK", |refusal| refusal.0);
    // Queued before the reply, so that a contest keeps its order; written to disk after it.
    let _ = sender.send(request.map_err(|(_, cause)| format!("refused a request: {cause}")));
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream
        .write_all(reply.as_bytes())
        .and_then(|()| stream.shutdown(std::net::Shutdown::Write));
    // Closing with bytes unread would reset the connection, and lose the reply.
    let _ = io::copy(&mut reader, &mut io::sink());
}

fn read(
    reader: &mut impl BufRead,
    mut stream: &TcpStream,
) -> std::result::Result<Vec<u8>, Refusal> {
    let broken = || ("400 Bad Request", "it broke off, stalled or is not HTTP".to_string());
    let (mut head, mut limited) = (String::new(), reader.take(MAX_HEAD_BYTES));
    while !head.ends_with("\r\n\r\n") && !head.ends_with("\n\n") {
        limited.read_line(&mut head).ok().filter(|&count| count > 0).ok_or_else(broken)?;
    }
    let head = head.to_lowercase();
    let values = |name: &'static str| {
        let fields = head.lines().filter_map(|line| line.split_once(':'));
        fields.filter(move |field| field.0.trim() == name).map(|field| field.1.trim())
    };
    if let Some(origin) = values("origin")
        .find(|origin| !origin.contains("-extension://") || origin.starts_with("http"))
    {
        return Err(("403 Forbidden", format!("it comes from the web page {origin:?}")));
    } else if !head.starts_with("post ") {
        return Err(("405 Method Not Allowed", "it is not a POST".into()));
    }
    let length = values("content-length").next().and_then(|length| length.parse::<u128>().ok());
    let length = length.ok_or(("411 Length Required", "it has no Content-Length".into()))?;
    if length > (MAX_BODY_MIB as u128) << 20 {
        return Err(("413 Content Too Large", format!("its body is over {MAX_BODY_MIB} MiB")));
    } else if values("expect").any(|value| value == "100-continue") {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|_| broken())?;
    }
    let mut body = vec![0; length as usize];
    reader.read_exact(&mut body).map_err(|_| broken())?;
    Ok(body)
}
