"""Starts a server in a process of its own, and joins it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.client.online.connection import Activities, OnlineScreen, Visit, connect
from game.client.shell.app import App
from game.client.shell.progress import ProgressScreen
from game.common.tasks import Cancelled, Report
from game.loading.preparation import wait_for_kernels
from game.net.sockets import LOOPBACK

if TYPE_CHECKING:
    from game.net.client import Client
    from game.net.hosting import Hosting, HostProcess


class _StartedServer(NamedTuple):
    process: "HostProcess"
    wanted_port: int
    client: "Client"
    visit: Visit


def host(app: App, hosting: Callable[[], "Hosting"], activities: Activities) -> None:
    """`hosting` is called in a worker."""
    app.push(
        ProgressScreen(app, "Starting the server", partial(_start, app, hosting), partial(_enter, app, activities))
    )


def _start(app: App, hosting: Callable[[], "Hosting"], report: Report) -> _StartedServer:
    wait_for_kernels(report)
    from game.net.hosting import HostProcess  # only now, since it loads them

    report(1, "Opening a port")
    plan = hosting()
    process = HostProcess(plan)
    try:
        report(1, "Joining it")
    except Cancelled:
        process.close()
        raise
    _, port = process.opened.address
    visit = Visit((LOOPBACK, port), accept=process.opened.fingerprint)
    return _StartedServer(process, plan.port, connect(app, visit, process.host_key), visit)


def _enter(app: App, activities: Activities, server: _StartedServer) -> None:
    _, port = server.visit.address
    if server.wanted_port and port != server.wanted_port:
        app.toast(f"Port {server.wanted_port} is taken, so the server is on port {port}.")
    app.push(OnlineScreen(app, server.client, server.visit, activities, server.process))
