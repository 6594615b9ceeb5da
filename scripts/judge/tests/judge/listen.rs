use crate::support::*;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

fn payload(name: &str, url: &str, more: &str) -> String {
    let tests = r#"[{"input":" 1\r\n2","output":"3\n"}]"#;
    format!(
        r#"{{{more}"name":"{name}","url":"{url}","timeLimit":30,"memoryLimit":64,"tests":{tests}}}"#
    )
}

fn send(host: &str, port: u16, request: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect((host, port)).unwrap(), String::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    reply.split(' ').nth(1).unwrap_or_default().into()
}

fn post(host: &str, port: u16, origin: &str, body: &str) -> String {
    send(
        host,
        port,
        &format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ),
    )
}

fn listen(space: &Space) -> (Background, u16) {
    let judge = space.start(&["new", "--listen", "--port", "0"]);
    eventually(|| space.read("log").contains("stops"));
    let log = space.read("log");
    (
        judge,
        log.split("127.0.0.1:").nth(1).unwrap().split([' ', ';']).next().unwrap().parse().unwrap(),
    )
}

#[test]
fn a_contest_arrives_whatever_else_does() {
    let space = Space::new();
    let (_judge, port) = listen(&space);
    let mut stalled = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stalled.write_all(b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{").unwrap();
    for origin in ["https://a.example", "http://localhost", "null"] {
        assert_eq!(post("127.0.0.1", port, origin, &payload("Web", "a.example/9", "")), "403");
    }
    assert_eq!(
        send("127.0.0.1", port, "POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"),
        "413"
    );
    assert_eq!(send("127.0.0.1", port, "\0\n\n"), "405");

    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    let file = r#""input":{"type":"file","fileName":"a.in"},"interactive":true,"tests":[],"#;
    for (index, body) in [
        "[".repeat(9999),
        "{}".into(),
        payload("가", "https://a.example/duel", ""),
        payload("나", "https://a.example/duel", file),
        payload("가", "http://www.a.example/duel/", ""),
        payload(r"../../x\n*/ fn main() {\u202e\r", r#"https://b.example/../..>\n\"]"#, ""),
    ]
    .iter()
    .enumerate()
    {
        let host = if has_ipv6 && index % 2 == 1 { "::1" } else { "127.0.0.1" };
        assert_eq!(post(host, port, "chrome-extension://abc", body), "200");
    }
    eventually(|| space.read("log").contains("bins/b-x-fn-main/src/main.rs\n"));
    assert_eq!(space.list("bins"), ["a-problem", "a-problem-2", "b-x-fn-main"]);
    assert_eq!(space.list("testcases"), space.list("bins"));
    assert_eq!(space.read("testcases/a-problem/sample-1.in"), " 1\n2\n");
    for phrase in [
        "web page",
        "8 MiB",
        "nesting",
        "no `url`",
        "interactive",
        "\"a.in\"",
        "no samples",
        "already exists",
    ] {
        assert!(space.read("log").contains(phrase), "{phrase}");
    }
    space.cargo(&["clippy", "--", "-Dwarnings"]).expect(0, &[]);
    assert_eq!(space.verdicts(&["b-x", "--exec", "echo 3"]), "sample-1 AC");
}

#[test]
fn a_port_in_use_is_an_error() {
    let space = Space::new();
    let (_judge, port) = listen(&space);
    space.run(&["new", "--listen", "--port", &port.to_string()]).expect(2, &["another --port"]);
}
