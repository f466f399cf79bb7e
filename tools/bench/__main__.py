"""Interleaves the measurements, and prints each beside its target."""

import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from ..browsers import chromium_path
from ..dev import ROOT
from ..serve import Site, serving
from . import campaign, growth, measures, stock

THROTTLES = (1, 4)
TAPS_A_ROUND = 30
GROWTH_TAPS_A_ROUND = 3
SHEET = "#/character/pip"

Samples = defaultdict[str, list[float]]


def report(name: str, value: float, against: float, target: float, unit: str = "ms") -> None:
    ratio = value / against
    verdict = "met" if ratio <= target else "MISSED"
    figures = f"{value:,.1f} / {against:,.1f} {unit}"
    print(f"  {name:<46}{figures:>24} = {ratio:.4f}   ≤ {target:<5}{verdict}", flush=True)


def play(context: BrowserContext, site: Site, throttle: int, samples: Samples) -> None:
    with measures.opened(context, site.url, throttle) as page:
        samples["list"].append(page.evaluate("probe.ready"))
        page.goto(site.url + SHEET)
        page.wait_for_function("localStorage['tableside:picture']")
    with measures.opened(context, site.url + SHEET, throttle) as page:
        samples["last sheet"].append(page.evaluate("probe.lastSheet"))
        samples["sheet"].append(page.evaluate("probe.ready"))
        for route in measures.PLAYS:
            for name, took in measures.tap_times(page, route, TAPS_A_ROUND):
                samples[name].append(took)


def speed(context: BrowserContext, sites: dict[int, Site], plain: Site, rounds: int) -> None:
    saves = {scale: campaign.stored(scale) for scale in sites}
    crowded = campaign.stored(1, crowd=24)
    for throttle in THROTTLES:
        starts, crowd = [], []
        samples: dict[int, Samples] = {scale: defaultdict(list) for scale in sites}
        for _ in range(rounds):
            with measures.opened(context, plain.url, throttle) as page:
                starts.append(page.evaluate("probe.ready"))
            for scale, site in sites.items():
                measures.fill(context, site, saves[scale])
                play(context, site, throttle, samples[scale])
            measures.fill(context, sites[1], crowded)
            with measures.opened(context, sites[1].url, throttle) as page:
                crowd += [took for _, took in measures.tap_times(page, "#/table", TAPS_A_ROUND)]

        usual, tenfold, start = samples[1], samples[10], median(starts)
        taps = [name for play in measures.PLAYS.values() for name, *_ in play if name]
        print(f"\nAt {throttle}× CPU throttle, against stock start-up")
        report("Last sheet readable", median(usual["last sheet"]), start, 0.1)
        for screen in ("sheet", "list"):
            report(f"Taps work, on the {screen}", median(usual[screen]), start, 0.55)
        for name in taps:
            report(f"{name}, 95th percentile", p95(usual[name]), start, 0.01)
        report("Next turn among 30, 95th percentile", p95(crowd), start, 0.01)
        print("Ten times the data, against the usual")
        for screen in ("sheet", "list"):
            report(
                f"Taps work, on the {screen}", median(tenfold[screen]), median(usual[screen]), 1.3
            )
        every = [[took for name in taps for took in data[name]] for data in (tenfold, usual)]
        report("All taps, 95th percentile", p95(every[0]), p95(every[1]), 1.3)


def proportion(context: BrowserContext, site: Site, rounds: int) -> None:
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


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def main(rounds: int, only_growth: bool) -> None:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        plain = stack.enter_context(serving(stock.build(scratch / "stock")))
        sites = {scale: stack.enter_context(serving(ROOT / "dist")) for scale in (1, 10)}
        # A profile on disk, because a private one never caches compiled WebAssembly.
        context = stack.enter_context(sync_playwright()).chromium.launch_persistent_context(
            scratch / "profile",
            executable_path=chromium_path(),
            viewport={"width": 1180, "height": 820},
        )
        stack.callback(context.close)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))

        if only_growth:
            proportion(context, sites[1], rounds)
            return

        print("First visit, against the stock page")
        ours, _ = [measures.first_visit_bytes(context, s, offline=True) for s in sites.values()]
        theirs = measures.first_visit_bytes(context, plain, offline=False)
        report("Gzipped, with the offline cache", ours / 1000, theirs / 1000, 1, "kB")
        for site in [plain, *sites.values()] * 2:
            with measures.opened(context, site.url):
                pass  # Chromium caches compiled code on the second visit

        speed(context, sites, plain, rounds)
        proportion(context, sites[1], rounds)

        print("\nMemory")
        measures.fill(context, sites[1], campaign.stored(1))
        with measures.opened(context, sites[1].url) as page:
            early, late = (measures.memory_after(page, taps) / 1e6 for taps in (98, 1902))
        report("After 2,000 taps, against after 100", late, early, 1.1, "MB")


if __name__ == "__main__":
    main(int(sys.argv[1]), "--growth" in sys.argv)
