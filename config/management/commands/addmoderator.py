from django.contrib.auth.models import Group

from config.management.staff import Appointment
from game.moderators import ensure_group


class Command(Appointment):
    duty = "read reports, close rooms and ban players"
    help = f"Let someone who has signed up {duty}, at /admin/."

    def group(self) -> Group:
        return ensure_group()
