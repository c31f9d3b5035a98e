from django.urls import path

from game.guide import answers, app, how_to_play, paper

urlpatterns = [
    path("how-to-play/", how_to_play.page, name="how_to_play"),
    path("answers/", answers.page, name="answers"),
    path("paper/", paper.page, name="paper"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service_worker"),
]
