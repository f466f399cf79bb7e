"""Drives Safari's engine, as WebKitGTK's MiniBrowser on a display of its own."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.ui import WebDriverWait

FRONT = "const front = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;"
FIND = f"""{FRONT}
    const [selector, words] = arguments;
    const name = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
    const all = [...front.querySelectorAll(selector)];
    const found = all.find((e) => name(e) === words) ?? all.find((e) => name(e).startsWith(words));
    found?.scrollIntoView({{ block: "center" }});
    return found;"""


@contextmanager
def mini_browser():
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as display:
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
                yield driver
        finally:
            display.terminate()


class WebKitPlayer:
    """As much of Player as the main journey needs. Playwright cannot drive this browser."""

    def __init__(self, driver):
        self.driver = driver

    def wait(self, script, *arguments):
        return WebDriverWait(self.driver, 60, 0.05).until(
            lambda driver: driver.execute_script(script, *arguments), f"waited for {arguments}"
        )

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.wait("return 'ready' in document.documentElement.dataset")
        return self

    def reload(self):
        return self.open(self.driver.current_url)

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
        self.driver.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(path))
        return self

    def shows(self, *texts):
        for text in texts:
            self.wait(
                "return document.querySelector('main').textContent.includes(arguments[0])", text
            )
        return self
