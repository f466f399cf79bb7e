"""Interleave the measurements, and print each beside its target."""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tableside.core.game import GAMES
from tableside.ui.games import views

from ..browsers import chromium_path
from ..dev import ROOT
from ..serve import Site, serving
from . import budget, campaign, fireball, forecasts, growth, measures, openings, stock

TAPS_A_ROUND = 30
TAPS_WITH_MORE_DATA = 10
GROWTH_TAPS_A_ROUND = 3
SLOWEST_SHOWN = 8
SHEET, TABLE = "#/character/pip", "#/table"
TAPS = [name for play in (*measures.PLAYS.values(), fireball.PLAY) for name, *_ in play if name]

Samples = defaultdict[str, list[float]]


def report(name: str, value: float, against: float, target: float, unit: str = "ms") -> None:
    """Print `value` as a ratio of `against`, and whether that meets `target`."""
    ratio = value / against
    verdict = "met" if ratio <= target else "MISSED"
    figures = f"{value:,.1f} / {against:,.1f} {unit}"
    print(f"  {name:<64}{figures:>24} = {ratio:.4f}   ≤ {target:<6}{verdict}", flush=True)


def started(page: Page, screen: str, samples: Samples) -> None:
    """Record how long a page, and its interpreter alone, took to start."""
    samples[screen].append(page.evaluate("probe.ready"))
    samples[f"interpreter, {screen}"].append(
        dict(page.evaluate("probe.phases()"))["Interpreter up"]
    )


def sample(context: BrowserContext, site: Site, throttle: int, taps: int, samples: Samples) -> None:
    """Sample start-up on the list and a sheet, and then `taps` repeats of each play."""
    with measures.opened(context, site.url, throttle) as page:
        started(page, "list", samples)
        page.goto(site.url + SHEET)
        page.wait_for_function("localStorage['tableside:picture']")
    with measures.opened(context, f"{site.url}?tap{SHEET}", throttle) as page:  # see probe.js
        for name, time in page.evaluate("probe.tapped").items():
            samples[f"first tap {name}"].append(time)
    with measures.opened(context, site.url + SHEET, throttle) as page:
        samples["last sheet"].append(page.evaluate("probe.lastSheet"))
        started(page, "sheet", samples)
        for phase, ended in page.evaluate("probe.phases()"):
            samples[f"phase:{phase}"].append(ended)
        for route, play in measures.PLAYS.items():
            for repeat, name, took in measures.tap_times(page, route, play, taps):
                samples[name].append(took.own)
                samples["painted"].append(took.painted)
                if repeat < TAPS_WITH_MORE_DATA:  # early taps are slower, so like meets like
                    samples["early taps"].append(took.painted)
        samples["keeping"] += measures.keeping_times(page, TAPS_WITH_MORE_DATA)


def speed(context: BrowserContext, site: Site, plain: Site, options: Namespace) -> None:
    """Measure and report start-up and taps, with the usual data and with more."""
    usual, crowded, burning = campaign.stored(1), campaign.stored(1, crowd=24), fireball.stored()
    larger = {} if options.usual else {"300 creatures and 100 evenings": budget.stored()}
    larger |= {"Ten times the data": campaign.stored(10)} if options.tenfold else {}
    samples: Samples = defaultdict(list)
    others: dict[str, Samples] = {name: defaultdict(list) for name in larger}
    throttle = options.throttle
    for _ in range(options.rounds):
        with measures.opened(context, plain.url, throttle) as page:
            samples["stock"].append(page.evaluate("probe.ready"))
        measures.fill(context, site, usual)
        sample(context, site, throttle, TAPS_A_ROUND, samples)
        for name, saves in larger.items():
            measures.fill(context, site, saves)
            sample(context, site, throttle, TAPS_WITH_MORE_DATA, others[name])
        measures.fill(context, site, crowded)
        with measures.opened(context, site.url, throttle) as page:
            turns = measures.tap_times(page, TABLE, measures.PLAYS[TABLE], TAPS_A_ROUND)
            samples["crowd"] += [took.own for *_, took in turns]
        measures.fill(context, site, burning)
        with measures.opened(context, site.url, throttle) as page:
            for _, name, took in measures.tap_times(page, TABLE, fireball.PLAY, TAPS_A_ROUND):
                samples[name].append(took.own)
                samples["painted"].append(took.painted)
        for game in GAMES:
            measures.fill(context, site, {})
            with measures.opened(context, site.url, throttle) as page:
                samples[f"trial:{game}"].append(measures.trial_time(page, game))
    print(f"\nAt {throttle}× CPU throttle, against stock start-up")
    against_stock(samples)
    against_the_usual(others, samples)


def against_stock(samples: Samples) -> None:
    """Report start-up and taps as shares of the stock page's start-up."""
    start = median(samples["stock"])
    report("Last sheet readable", median(samples["last sheet"]), start, 0.06)
    report("A first tap is taken", median(samples["first tap taken"]), start, 0.07)
    print(f"    and is answered at {median(samples['first tap answered']) / start:.2f}")
    for name in TAPS:
        report(f"{name}, own work, 95th percentile", p95(samples[name]), start, 0.008)
    report("Next turn among 30, own work, 95th percentile", p95(samples["crowd"]), start, 0.008)
    own = [took for name in TAPS for took in samples[name]]
    report("All those taps, own work, 95th percentile", p95(own), start, 0.008)
    report("The same, until painted", p95(samples["painted"]), start, 0.02)
    for game in GAMES:
        name = f"Try a fight in {views(game).title}, a first opening"
        report(name, median(samples[f"trial:{game}"]), start, 0.1)
    print("Taps work, against the bare interpreter in the same start")
    for screen in ("sheet", "list"):
        ready, bare = median(samples[screen]), median(samples[f"interpreter, {screen}"])
        report(f"On the {screen}, at {ready / start:.2f} of stock", ready, bare, 1.25)
    print("Phases of start-up on the sheet: when each ends")
    for name, times in samples.items():
        if name.startswith("phase:"):
            ended = median(times)
            print(f"  {name.removeprefix('phase:'):<64}{ended:>21,.1f} ms = {ended / start:.4f}")


def against_the_usual(others: Mapping[str, Samples], usual: Samples) -> None:
    """Report the times with more data as multiples of the usual times."""
    for name, samples in others.items():
        print(f"{name}, against the usual")
        for screen in ("sheet", "list"):
            report(
                f"Taps work, on the {screen}", median(samples[screen]), median(usual[screen]), 1.3
            )
        more, plain = p95(samples["early taps"]), p95(usual["early taps"])
        report("All taps, 95th percentile", more, plain, 1.3)
        report("Keeping a creature, against all usual taps", p95(samples["keeping"]), plain, 1.3)
        kept, usually = median(samples["keeping"]), median(usual["keeping"])
        report("Keeping a creature, median", kept, usually, 1.3)


def memory(context: BrowserContext, site: Site) -> None:
    """Report how memory grows from 100 taps to 2,000."""
    print("\nMemory")
    measures.fill(context, site, campaign.stored(1))
    with measures.opened(context, site.url) as page:
        early, late = (measures.memory_after(page, taps) / 1e6 for taps in (100, 1900))
    report("After 2,000 taps, against after 100", late, early, 1.1, "MB")


def first_visit(context: BrowserContext, site: Site, plain: Site) -> None:
    """Report the bytes of a first visit, and warm the browser's caches."""
    print("First visit, against the stock page")
    ours = measures.first_visit_bytes(context, site, offline=True)
    theirs = measures.first_visit_bytes(context, plain, offline=False)
    report("Gzipped, with the offline cache", ours / 1000, theirs / 1000, 1, "kB")
    for each in [plain, site] * 2:
        with measures.opened(context, each.url):
            pass  # Chromium caches compiled code on the second visit


def first_openings(context: BrowserContext, site: Site, plain: Site, rounds: int) -> None:
    """Time the first opening of every screen and dialog, and repeat the slowest."""
    measures.fill(context, site, budget.stored())
    times = {
        each: [openings.time(context, site, each).own] for each in openings.every(context, site)
    }
    slowest, starts = sorted(times, key=times.__getitem__)[-SLOWEST_SHOWN:], []
    for _ in range(rounds):
        with measures.opened(context, plain.url) as page:
            starts.append(page.evaluate("probe.ready"))
        for each in slowest:
            times[each].append(openings.time(context, site, each).own)
    print(f"\nThe slowest of {len(times)} first openings, against stock start-up")
    for each in sorted(slowest, key=lambda each: -median(times[each])):
        report(each.name, median(times[each]), median(starts), 0.1)
    report("The middle one", median(first for first, *_ in times.values()), median(starts), 0.1)


def proportion(context: BrowserContext, site: Site, rounds: int) -> None:
    """Report how a tap slows when a list is ten times as long."""
    print("\nA tap with a list ten times as long")
    for name, case in growth.cases().items():
        saves = {size: case.stored(size) for size in (case.most, case.most // 10)}
        times: dict[int, list[float]] = {size: [] for size in saves}
        for size in [*saves] * rounds:
            measures.fill(context, site, saves[size])
            with measures.opened(context, site.url) as page:
                times[size] += measures.repeated_tap(
                    page, case.route, case.button, GROWTH_TAPS_A_ROUND
                )
        long, short = map(median, times.values())
        report(f"{name}, {case.most} against {case.most // 10}", long, short, growth.TARGET)


def forecast(context: BrowserContext, site: Site, plain: Site, options: Namespace) -> None:
    """Measure and report the forecast's speed, and its cost to taps."""
    samples: Samples = defaultdict(list)
    for _ in range(options.rounds):
        for times in 1, 10:
            samples[f"× {times}"].append(forecasts.quickly(times))
        for case in forecasts.HARD_CASES:
            samples[case].append(forecasts.quickly(case))
        with measures.opened(context, plain.url, options.throttle) as page:
            samples["stock"].append(page.evaluate("probe.ready"))
        measures.fill(context, site, forecasts.stored(in_battle=False))
        with measures.opened(context, site.url, options.throttle) as page:
            for name, took in zip(("first", "all"), forecasts.on_screen(page), strict=True):
                samples[name].append(took)
        measures.fill(context, site, forecasts.stored(in_battle=True))
        with measures.opened(context, site.url, options.throttle) as page:
            for is_running, took in forecasts.taps(page, TAPS_WITH_MORE_DATA):
                samples["running" if is_running else "resting"].append(took)
    usual = {name: median(times) for name, times in samples.items()}
    print("\nThe forecast, of four heroes against six foes")
    report("1,000 fights on CPython, against the table", usual["× 1"], forecasts.slowly(), 0.01)
    report("First figures, against stock start-up", usual["first"], usual["stock"], 0.25)
    report("1,000 fights, against stock start-up", usual["all"], usual["stock"], 1)
    report("A tap while it runs, against the usual", usual["running"], usual["resting"], 1.5)
    report("The same, 95th percentile", p95(samples["running"]), p95(samples["resting"]), 1.5)
    report("Ten times the combatants, on CPython", usual["× 10"], usual["× 1"], 20)
    report("Suggest for a harmless foe, against a second", usual["suggest"], 1000, 1)
    report("Those in view of 20 encounters, against a second", usual["list"], 1000, 1)
    report("The longest step with 20d10, against a frame", usual["step"], 1000 / 60, 1)


def p95(times: list[float]) -> float:
    """Return the 95th percentile."""
    return quantiles(times, n=20)[-1]


def main(options: Namespace) -> None:
    """Serve the built site and the stock page, and run the measurements that were asked for."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        plain = stack.enter_context(serving(stock.build(scratch / "stock")))
        site = stack.enter_context(serving(ROOT / "dist"))
        # A profile on disk, because a private one never caches compiled WebAssembly.
        context = stack.enter_context(sync_playwright()).chromium.launch_persistent_context(
            scratch / "profile",
            executable_path=chromium_path(),
            viewport={"width": 1180, "height": 820},
        )
        stack.callback(context.close)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        if options.ipad:
            context.add_init_script(path=Path(__file__).with_name("ipad.js"))

        first_visit(context, site, plain)
        if options.openings:
            first_openings(context, site, plain, options.rounds)
        if options.growth:
            proportion(context, site, options.rounds)
        if options.memory:
            memory(context, site)
        if options.forecast:
            forecast(context, site, plain, options)
        if not (options.growth or options.memory or options.forecast or options.openings):
            speed(context, site, plain, options)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=3)
    parser.add_argument("--throttle", type=int, default=1, help="slow the CPU so many times")
    parser.add_argument("--tenfold", action="store_true", help="also try ten times the data")
    parser.add_argument("--usual", action="store_true", help="leave out the full device")
    parser.add_argument("--growth", action="store_true", help="time only long lists and crowds")
    parser.add_argument("--memory", action="store_true", help="measure only memory")
    parser.add_argument("--forecast", action="store_true", help="time only the forecast")
    parser.add_argument("--openings", action="store_true", help="time only first openings")
    parser.add_argument("--ipad", action="store_true", help="take the code path of an iPad")
    main(parser.parse_args())
