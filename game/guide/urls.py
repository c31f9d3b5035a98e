from django.urls import path

from game.guide import answers, app, how_to_play, paper

urlpatterns = [
    path("how-to-play/", how_to_play.page, name="how_to_play"),
    path("answers/", answers.page, name="answers"),
    path("answers/<str:language>/", answers.page, name="answers"),
    path("paper/", paper.page, name="paper"),
    path("paper/sheet/", paper.sheet, name="paper_sheet"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    # At the root, since a worker sees only the pages below its own address.
    path("service-worker.js", app.service_worker, name="service_worker"),
    path("offline/", app.offline, name="offline"),
]
