"""A real SMTP server on loopback, which keeps what it is sent."""

import email
import email.policy
import re
from urllib.parse import urlsplit

from aiosmtpd.controller import Controller

from .services import free_port
from .waiting import eventually

SITE = "http://cards.example.org"


class MailServer:
    def __init__(self):
        self.port, self.letters = free_port(), []
        self.answer_to_address = self.answer_to_letter = "250 OK"
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="localhost")

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()

    @property
    def settings(self):
        """For a `Server` that sends its mail here."""
        return {"EMAIL_URL": f"smtp://127.0.0.1:{self.port}", "SOLITAIRE_URL": SITE}

    def next_link(self, address):
        """Waits for a letter to this address, takes it, and gives the path of its link."""
        [letter, *_] = eventually(lambda: [each for each in self.letters if each["To"] == address])
        self.letters.remove(letter)
        return urlsplit(re.search(rf"{SITE}/\S+", letter.get_content())[0]).path

    def next_token(self, address):
        return self.next_link(address).rpartition("/")[2]

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answer_to_address

    async def handle_DATA(self, server, session, envelope):
        if self.answer_to_letter.startswith("250"):
            letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
            self.letters.append(letter)
        return self.answer_to_letter
