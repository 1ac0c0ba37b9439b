import signal
import socket
import subprocess

import pytest
from support import Process, Sandbox, request


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_signal_lets_a_request_in_flight_finish_and_exits_cleanly(sandbox: Sandbox, number: signal.Signals) -> None:
    port = int(sandbox.url.rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port), timeout=30) as client:
        client.sendall(b"GET /_sandbox/clock HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n")
        assert client.recv(1024).startswith(b"HTTP/1.1 100")
        sandbox.process.popen.send_signal(number)
        with pytest.raises(subprocess.TimeoutExpired):
            sandbox.process.wait(timeout=0.3)
        client.sendall(b"{}")
        assert client.recv(1024).startswith(b"HTTP/1.1 200")
    assert sandbox.process.wait() == 0


def test_taken_port_stops_the_start_and_is_named(sandbox: Sandbox) -> None:
    port = sandbox.url.rpartition(":")[2]
    with Process("sandbox", "--port", port) as second:
        assert second.wait() == 1
        assert second.output == f"tender sandbox: port {port} is in use\n"


def test_client_that_keeps_sending_a_large_body_still_reads_the_refusal(sandbox: Sandbox) -> None:
    reply = request("POST", f"{sandbox.url}/_sandbox/clock", body=b" " * 20_000_000)
    assert (reply.status, reply.json["code"]) == (413, "body_too_large")
