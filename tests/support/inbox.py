"""What a real SMTP server was sent."""

import email
import email.policy
import re


class Inbox(list):
    is_refusing = False

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.is_refusing:
            return "451 Not now"
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def link(self):
        return re.search(r"http://games\.test(/\S+)", self[-1].get_content())[1]
