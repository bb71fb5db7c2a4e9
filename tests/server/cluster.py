"""A throw-away PostgreSQL on loopback, from the system's own binaries."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil


def binaries():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


class Cluster:
    """Its password has the characters that people forget to escape in a URL."""

    def __init__(self, folder):
        self.folder, self.password = Path(folder), f"{secrets.token_hex(6)} a+b/c:d?e#ñ'"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://arbitro:{self.password}@127.0.0.1:{self.port}/postgres"
        self.access = {"host": "127.0.0.1", "port": self.port, "dbname": "postgres"}
        self.access |= {"user": "arbitro", "password": self.password}
        # PostgreSQL refuses to run as root.
        self.user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        if self.user:
            shutil.chown(self.folder, "nobody")

    def run(self, program, *arguments):
        done = subprocess.run(
            [binaries() / program, "-D", self.folder / "data", *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            **self.user,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def create(self):
        (self.folder / "password").write_text(self.password)
        access = ("-U", "arbitro", "-A", "scram-sha-256", "--pwfile", "password")
        self.run("initdb", *access, "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c shared_buffers=16MB"
        self.run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "-w", "-m", "immediate")

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing is answered."""
        number = (self.folder / "data" / "postmaster.pid").read_text().split()[0]
        server = psutil.Process(int(number))
        server.suspend()
        processes = [server, *server.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()


@contextmanager
def cluster():
    # Not pytest's folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="arbitro-pg-") as folder:
        made = Cluster(folder)
        made.create()
        made.start()
        try:
            yield made
        finally:
            made.stop()
