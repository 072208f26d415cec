"""A stand-in for ngrok's edge, on loopback, to which the real SDK connects.

Its messages follow `internals/proto.rs` in ngrok/ngrok-rust; its errors and its warning page follow
ngrok's error reference and free plan limits. Visitors get plain http, and an account's domain is
one of loopback's two names.
"""

import asyncio
import json
import ssl
from contextlib import asynccontextmanager, suppress
from email.parser import BytesHeaderParser

import pytest
import trustme

from tests.support.muxado import Session

TOKEN = "2AnneAnneAnneAnneAnneAnneAn_4StandInStandInStandIn"
OTHER_TOKEN = "2PaulPaulPaulPaulPaulPaulPa_4StandInStandInStandIn"
DOMAINS = {TOKEN: "127.0.0.1", OTHER_TOKEN: "localhost"}
AUTHENTICATE, BIND, VISIT, HEARTBEAT = 0, 1, 3, 0xFFFFFFFF
WARNING_PAGE = """<!doctype html><title>ngrok</title><link rel="icon" href="data:,">
<button onclick="document.cookie = '{cookie}; max-age=604800; path=/'; location.reload()">
Visit Site</button>"""


class Edge:
    def __init__(self):
        self.port = None
        """The visitors'."""
        self.reachable = True
        self.agent_error = None
        """The number of the error with which it refuses agents."""
        self.visitor_error = None
        self.week = 0
        """A warning page's cookie lasts seven days: adding 1 makes those given so far expire."""
        self.requests = []
        """The path of each request that a visitor has made. They all count against the quota."""
        self.agents = {}
        """Each connected agent's token, once it has shown one."""
        self.endpoints = {}
        """The agent that holds each domain."""
        self.requested_domains = []
        self._tasks = set()

    def url(self, token=TOKEN):
        return f"http://{DOMAINS[token]}:{self.port}/"

    def cut(self):
        """The GM's internet connection goes down, until `reachable` is set again."""
        self.reachable = False
        for agent in self.agents:
            agent.cut()

    async def serve_agent(self, reader, writer):
        agent = Session(reader, writer)
        if not self.reachable:
            agent.cut()
            return
        self.agents[agent] = None
        async for stream in agent.accept():
            self.spawn(self._serve_stream(agent, stream))
        del self.agents[agent]
        self.endpoints = {name: each for name, each in self.endpoints.items() if each is not agent}

    async def serve_visitor(self, reader, writer):
        """One request a connection, so that each meets the edge's checks."""
        try:
            head = await reader.readuntil(b"\r\n\r\n")
            line, _, fields = head.partition(b"\r\n")
            headers = BytesHeaderParser().parsebytes(fields)
            agent = self.endpoints.get(headers["Host"].rpartition(":")[0])
            self.requests.append(line.split()[1].decode())
            cookie = f"abuse_interstitial={self.week}"
            if agent is None:
                writer.write(_own_page(404, 3200))
            elif self.visitor_error:
                writer.write(_own_page(403, self.visitor_error))
            elif line.startswith(b"GET") and _gets_the_warning(headers, cookie):
                writer.write(_own_page(200, 6024, WARNING_PAGE.format(cookie=cookie)))
            else:
                await self._forward(agent.open(), _forwarded(line, headers), reader, writer)
        finally:
            writer.close()

    def spawn(self, coroutine):
        async def until_disconnected():
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                await coroutine

        task = asyncio.create_task(until_disconnected())
        self._tasks.add(task)
        return task

    async def close(self):
        self.cut()
        for task in self._tasks:
            task.cancel()
        ends = await asyncio.gather(*self._tasks, return_exceptions=True)
        assert not [each for each in ends if isinstance(each, Exception)]

    async def _serve_stream(self, agent, stream):
        kind = int.from_bytes(await stream.incoming.readexactly(4))
        while kind == HEARTBEAT:
            await stream.write(await stream.incoming.readexactly(4))
        request = json.loads(await stream.incoming.read(2**16))
        reply = {AUTHENTICATE: self._authenticate, BIND: self._bind}[kind](agent, request)
        await stream.write(json.dumps(reply).encode())
        stream.end()

    def _authenticate(self, agent, request):
        token = request["Extra"]["AuthToken"]
        if token not in DOMAINS:
            # As ngrok's does, this refusal quotes the token.
            return _error(107, f"Invalid. Your authtoken: {token}")
        if self.agent_error:
            return _error(self.agent_error)
        self.agents[agent] = token
        return {"Version": request["Version"][0], "ClientId": "agent", "Extra": {}}

    def _bind(self, agent, request):
        token, options = self.agents[agent], request["Opts"]
        assert request["Proto"] == "https"
        # Version 1.4 of the SDK knows the older field alone.
        domain = options.get("Domain") or options["Hostname"]
        self.requested_domains.append(domain)
        if domain not in ("", DOMAINS[token]):
            return _error(320)
        if DOMAINS[token] in self.endpoints:
            return _error(334)
        self.endpoints[DOMAINS[token]] = agent
        bound = {"Id": "endpoint", "URL": self.url(token).rstrip("/"), "Proto": "https"}
        return bound | {"Opts": options, "Extra": {"Token": "bound"}}

    async def _forward(self, stream, head, reader, writer):
        visit = {"Id": "endpoint", "ClientAddr": "203.0.113.7:4000", "Proto": "https"}
        visit = json.dumps(visit | {"EdgeType": "0", "PassthroughTLS": False}).encode()
        await stream.write(VISIT.to_bytes(4) + len(visit).to_bytes(8, "little") + visit + head)

        async def upload():
            try:
                while data := await reader.read(2**16):
                    await stream.write(data)
            finally:
                stream.end()

        self.spawn(upload())
        while data := await stream.incoming.read(2**16):
            writer.write(data)
            await writer.drain()


def _gets_the_warning(headers, cookie):
    """Scripts and websockets get it as pages do."""
    is_browser = headers.get("User-Agent", "").startswith("Mozilla/")
    has_cookie = cookie in headers.get("Cookie", "").split("; ")
    return is_browser and not has_cookie and "ngrok-skip-browser-warning" not in headers


def _forwarded(line, headers):
    if "Upgrade" not in headers:
        del headers["Connection"]
        headers["Connection"] = "close"
    headers["X-Forwarded-For"] = "203.0.113.7"
    fields = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return line + f"\r\n{fields}\r\n".encode()


def _error(number, sentence="Refused."):
    return {"Error": f"{sentence}\r\n\r\nERR_NGROK_{number}\r\n"}


def _own_page(status, number, page="<!doctype html><title>ngrok</title>"):
    return (
        f"HTTP/1.1 {status} Edge\r\nContent-Type: text/html\r\nConnection: close\r\n"
        f"ngrok-error-code: ERR_NGROK_{number}\r\nContent-Length: {len(page)}\r\n\r\n{page}"
    ).encode()


@asynccontextmanager
async def ngrok_edge():
    """Tunnels that start within the block, in this process or its children, connect to it."""
    edge, authority = Edge(), trustme.CA()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)

    def listen(serve, **options):
        def on_connection(reader, writer):
            edge.spawn(serve(reader, writer))

        return asyncio.start_server(on_connection, "127.0.0.1", **options)

    agents, visitors = await listen(edge.serve_agent, ssl=tls), await listen(edge.serve_visitor)
    edge.port = visitors.sockets[0].getsockname()[1]
    with authority.cert_pem.tempfile() as certificate, pytest.MonkeyPatch.context() as patch:
        patch.setenv("NOCTURNE_TUNNEL_SERVER", f"127.0.0.1:{agents.sockets[0].getsockname()[1]}")
        patch.setenv("NOCTURNE_TUNNEL_CA", certificate)
        try:
            yield edge
        finally:
            agents.close()
            visitors.close()
            await edge.close()
