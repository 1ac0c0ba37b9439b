"""Measures release builds of Tender beside the alternatives. Name measures to run only those."""

import os
import resource
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median

from billing import renewals
from costs import checkout, disk, payment_cost, webhook
from production import https, quiet_reads, rate_limit, standby
from rig import BUILD, HERE, KEY, Load, Service, load, payment, responder, running, send, tender

# Runs take turns, so that a slow spell of the machine falls on all of them.
ROUNDS: int = 3
SECONDS: int = 5
# The dashboard's pages that read payments or their books, and a search that fills a page and one that finds nothing.
PAGES: list[str] = ["", "/payments", "/attention", "/day", "/refunds", "/payments?q=visa", "/payments?q=nobody"]


def sync_latency(folder: Path) -> str:
    times: list[float] = []
    with open(folder / "sync", "wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            start: float = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return f"disk sync {median(times) * 1000:.2f} ms"


def in_turns(runs: dict[str, Callable[[], Load]]) -> dict[str, Load]:
    """The middle round of each."""
    rounds: list[dict[str, Load]] = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]
    if failed := [name for name in runs if any(results[name].errors for results in rounds)]:
        raise RuntimeError(f"Requests failed: {failed}")
    return {
        name: sorted((results[name] for results in rounds), key=lambda result: result.per_second)[ROUNDS // 2]
        for name in runs
    }


def throughput(folder: Path) -> None:
    with closing(sqlite3.connect(folder / "python.db")) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE payments (key PRIMARY KEY, id, reply)")
    gunicorn: list[str] = ["-m", "gunicorn", "-w2", "--threads=8", "-b127.0.0.1:PORT", f"--pythonpath={HERE}"]
    with ExitStack() as stack:
        provider: Service = stack.enter_context(responder())
        env = {"RESPONDER_URL": provider.url, "DATABASE": str(folder / "python.db"), "TENDER_SECRET_KEY": KEY}
        python: Service = stack.enter_context(running(sys.executable, *gunicorn, "python_backend:app", env=env))
        floor = stack.enter_context(running(BUILD / "bench-peer", "floor", "PORT", folder / "floor.db", provider.url))
        server: Service = stack.enter_context(tender(folder / "tender.db", provider))

        def turn(service: Service, body: str) -> Load:
            # What Tender still has to do after its own turn must not slow another's.
            server.await_rest()
            return load(service, SECONDS, body)

        results: dict[str, Load] = in_turns(
            {
                "Tender": lambda: turn(server, payment()),
                "the floor": lambda: turn(floor, payment()),
                "Python": lambda: turn(python, payment()),
                "Tender with Stripe": lambda: turn(server, payment("stripe")),
            }
        )
        for name, service in (("Tender", server), ("the floor", floor)):
            print(f"  {name}: {payment_cost(service):.0f} µs of its own CPU a payment, with the work that follows it")
    rate: dict[str, float] = {name: result.per_second for name, result in results.items()}
    for name, result in results.items():
        print(f"  {name}: {result.per_second:,.0f} payments a second")
    print(f"  {rate['Tender'] / rate['the floor']:.0%} of the floor (target: 45%)")
    print(f"  {rate['Tender'] / rate['Python']:.1f} times Python (target: 15)")


def latency(folder: Path) -> None:
    with (
        responder() as provider,
        tender(folder / "tender.db", provider) as server,
        running(BUILD / "bench-peer", "floor", "PORT", folder / "floor.db", provider.url) as floor,
    ):
        results: dict[str, Load] = in_turns(
            {
                "direct": lambda: load(provider, 1, payment(), paths=["/v2/payments"], connections=1),
                "the floor": lambda: load(floor, 2, payment(), connections=1),
                "Tender": lambda: load(server, 2, payment(), connections=1),
            }
        )
    ours, least = (results[name].median_ms - results["direct"].median_ms for name in ("Tender", "the floor"))
    print(f"  {ours:.2f} ms added at the median, and {least:.2f} by the floor: {ours / least:.1f} times (target: 2.5)")


def in_flight(folder: Path) -> None:
    with responder(delay_ms=200) as provider, tender(folder / "tender.db", provider) as server:
        result: Load = load(server, 15, payment(), connections=1000)
        print(f"  {result.per_second:,.0f} payments a second, {result.errors} errors (target: 0)")
        print(f"  {server.megabytes('VmHWM'):.0f} MB at the peak (target: 150)")


def start(folder: Path) -> None:
    times: list[float] = []
    with responder() as provider:
        for _ in range(15):
            with tender(folder / "tender.db", provider) as server:
                times.append(server.seconds_to_start * 1000)
    print(f"  {median(times):.0f} ms to the first reply, {times[0]:.0f} ms with a new database (target: 100)")


def sandbox(folder: Path) -> None:
    form: str = "amount=1999&currency=usd&payment_method=pm_card_visa&payment_method_types[]=card&confirm=true"
    rates: list[float] = []
    for command in (
        [str(BUILD / "tender"), "sandbox", "--port", "PORT"],
        [sys.executable, str(HERE / "loopback_localstripe.py"), "PORT"],
    ):
        with running(*command) as service:
            # Each customer comes with an event, which makes 2,000 objects.
            if any(send(service.port, "POST", "/v1/customers")[0] != 200 for _ in range(1000)):
                raise RuntimeError("A customer was refused.")
            result: Load = load(service, 3, form, paths=["/v1/payment_intents"], connections=4)
            if result.errors:
                raise RuntimeError("A payment was refused.")
            rates.append(result.per_second)
    print(
        f"  {rates[0]:,.0f} payments a second, localstripe {rates[1]:.1f}: {rates[0] / rates[1]:.0f} times (target: 50)"
    )


def postgres(folder: Path) -> None:
    for count in (1, 3):
        with responder() as provider, ExitStack() as stack, ThreadPoolExecutor() as pool:
            url: str = os.environ["TENDER_TEST_POSTGRES"]
            servers: list[Service] = [stack.enter_context(tender(url, provider)) for _ in range(count)]
            runs = [pool.submit(load, server, 10, payment(), connections=64 // count) for server in servers]
            rate: float = sum(run.result().per_second for run in runs)
            errors: int = sum(run.result().errors for run in runs)
            print(f"  {count} server(s): {rate:,.0f} payments a second, {errors} errors")


def memory(folder: Path) -> None:
    with responder() as provider, tender(folder / "tender.db", provider) as server:
        minutes: list[tuple[Load, float]] = [(load(server, 60, payment()), server.megabytes()) for _ in range(10)]
    print("  Payments a second, by minute:", ", ".join(f"{run.per_second:,.0f}" for run, _ in minutes))
    print("  MB, by minute:", ", ".join(f"{size:.0f}" for _, size in minutes), "(target: 60, and flat)")
    print(f"  {sum(run.errors for run, _ in minutes)} errors")


def scale(folder: Path) -> None:
    small, large = folder / "small.db", folder / "large.db"
    with responder() as provider:
        fill(small, 100_000, provider)
        shutil.copy(small, large)
        fill(large, 1_000_000, provider)
        print(f"  Beside each other: {stored(small):,} and {stored(large):,} payments stored")
        with tender(small, provider) as few, tender(large, provider) as many:
            lists: list[str] = [
                f"/v1/payments?limit=20&{q}" for q in ("status=succeeded", "provider=square&amount=1999")
            ]
            compare("fetch", lambda server: sample(small if server is few else large), few, many)
            compare("filtered list", lambda _: lists, few, many)
            for page in PAGES:
                compare("/dashboard" + page, partial(same_path, "/dashboard" + page), few, many)
            compare("create", lambda _: ["/v1/payments"], few, many, payment())


def same_path(path: str, _: Service) -> list[str]:
    return [path]


def compare(
    name: str, paths_for: Callable[[Service], list[str]], few: Service, many: Service, body: str | None = None
) -> None:
    paths: dict[Service, list[str]] = {server: paths_for(server) for server in (few, many)}

    def turn(server: Service, other: Service) -> Load:
        # What the other still has to do after its own payments must not slow this one.
        if body:
            other.await_rest()
        return load(server, 2, body, paths=paths[server])

    results: dict[str, Load] = in_turns({"few": lambda: turn(few, many), "many": lambda: turn(many, few)})
    before, after = results["few"].per_second, results["many"].per_second
    print(f"  {name}: {before:,.0f} and {after:,.0f} a second, {before / after:.2f} times slower (target: 1.25)")


def fill(database: Path, count: int, provider: Service) -> None:
    with tender(database, provider) as server:
        while stored(database) < count:
            load(server, 2, payment())
        server.await_rest()


def stored(database: Path) -> int:
    with closing(sqlite3.connect(database)) as connection:
        return int(connection.execute("SELECT max(position) FROM payments").fetchone()[0] or 0)


def sample(database: Path) -> list[str]:
    """Payments from the whole of the table, so that no small part of it is kept warm."""
    step: int = stored(database) // 20_000
    with closing(sqlite3.connect(database)) as connection:
        rows = connection.execute("SELECT id FROM payments WHERE position % ? = 0 ORDER BY random()", (step,))
        return [f"/v1/payments/{row[0]}" for row in rows]


MEASURES: list[Callable[[Path], None]] = [
    throughput,
    latency,
    webhook,
    checkout,
    disk,
    in_flight,
    https,
    rate_limit,
    quiet_reads,
    renewals,
    start,
    sandbox,
    postgres,
    standby,
    memory,
    scale,
]


def main(names: list[str]) -> None:
    known: dict[str, Callable[[Path], None]] = {measure.__name__: measure for measure in MEASURES}
    if not set(names) <= known.keys():
        sys.exit(f"The measures are: {', '.join(known)}")
    most_files: int = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    for name in names or known:
        # Beside the build, since /tmp may be in memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            print(f"{name} ({sync_latency(Path(folder))})", flush=True)
            known[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
