"""The least that Channels can do with a frame."""

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await self.send(text_data)


settings.configure()
application = Echo.as_asgi()
