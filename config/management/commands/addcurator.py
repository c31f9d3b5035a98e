from django.contrib.auth.models import Group

from config.management.staff import Appointment
from wordlists.curating.curators import ensure_group


class Command(Appointment):
    duty = "curate the word lists"
    help = f"Let someone who has signed up {duty}, at /admin/."

    def group(self) -> Group:
        return ensure_group()
