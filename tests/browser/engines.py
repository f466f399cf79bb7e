"""Drives the two browsers that Playwright cannot: WebKitGTK's MiniBrowser, and Firefox."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.ui import WebDriverWait

from tools import browsers

FRONT = "const front = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;"
FIND = f"""{FRONT}
    const [selector, words] = arguments;
    const name = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
    const all = [...front.querySelectorAll(selector)];
    const found = all.find((e) => name(e) === words) ?? all.find((e) => name(e).startsWith(words));
    found?.scrollIntoView({{ block: "center" }});
    return found;"""
SHOWS = f"{FRONT} return (front.querySelector('main') ?? front).textContent.includes(arguments[0])"


@contextmanager
def webkit(folder):
    """Safari's engine, on a display of its own."""
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, encoding="utf-8") as display:
        try:
            environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            service.start()
            # webdriver.WebKitGTK does the same through a call that Selenium has deprecated.
            options = webdriver.WebKitGTKOptions()
            connection = RemoteConnection(client_config=ClientConfig(service.service_url))
            with ExitStack() as stack:
                stack.callback(service.stop)
                driver = stack.enter_context(
                    webdriver.Remote(
                        connection, options=options, file_detector=UselessFileDetector()
                    )
                )
                driver.set_window_size(1180, 900)
                yield DrivenPlayer(driver.get, driver.execute_script, driver.find_element)
        finally:
            display.terminate()


@contextmanager
def firefox(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    program = browsers.firefox_path()
    driver = Marionette(
        bin=program, headless=True, port=port, workspace=str(folder), gecko_log=os.devnull
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1180, height=900)

        def run(script, *arguments):
            return driver.execute_script(script, arguments, sandbox=None)

        yield DrivenPlayer(driver.navigate, run, driver.find_element)
    finally:
        driver.cleanup()


class DrivenPlayer:
    """As much of Player as the journey needs."""

    def __init__(self, navigate, run, find):
        self.navigate, self.run, self.find = navigate, run, find

    def wait(self, script, *arguments):
        try:
            return WebDriverWait(self, 30, 0.05).until(lambda _: self.run(script, *arguments))
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"Waited for {arguments or script} at: {shown}") from None

    def open(self, url):
        self.navigate("about:blank")
        self.navigate(url)
        self.wait("return 'ready' in document.documentElement.dataset")
        return self

    def reload(self):
        self.run("delete document.documentElement.dataset.ready; location.reload()")
        self.wait("return 'ready' in document.documentElement.dataset")
        return self

    def tap(self, *names):
        for name in names:
            self.wait(FIND, "button, a, label.chip", name).click()
            time.sleep(0.4)  # or two taps in one place would be a double tap
        return self

    def type(self, values):
        for label, value in values.items():
            self.wait(FIND, "input, textarea", label).send_keys(value)
        return self

    def choose_file(self, path):
        self.find("css selector", "input[type=file]").send_keys(str(path))
        return self

    def shows(self, *texts):
        for text in texts:
            self.wait(SHOWS, text)
        return self
