import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from muninn.ops import doctor
from tests.rigs import mcp_servers
from tests.support import OZ

PAGE = b"""<html><head><title>Lido</title></head><body><p>The lido opens at 7:15 on Sundays.</p>
<p>Built in 1935, it has a fifty-metre pool, a paddling pool and a sun terrace. The water is not heated, so bring a
wetsuit in winter. Lockers take a coin, the cafe serves soup and toast, and there are racks for bicycles by the gate.
Children under eight must swim with an adult.</p>
<table><tr><td>Adult</td><td>6.50</td></tr></table></body></html>"""


@pytest.fixture
def connect(house):
    async def connect(name, who=OZ, **values):
        if "url" not in values:
            values.setdefault("command", mcp_servers.command(name))
        return await doctor.connect(house, await house.people.get(who), "mcp", {"name": name, **values})

    return connect


@pytest.fixture(scope="session")
def fetch_url():
    with mcp_servers.over_http("fetch", mcp_servers.free_port(), "sesame") as url:
        yield url


@pytest.fixture
def site():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.visits.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(PAGE)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.visits, server.url = [], f"http://127.0.0.1:{server.server_port}/lido"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()
