from django.urls import path

from game.guide import answers, how_to_play, ideas, installable, paper, sitemap

urlpatterns = [
    path("how-to-play/", how_to_play.page, name="how_to_play"),
    path("tactics/", how_to_play.tactics, name="tactics"),
    path("answers/", answers.page, name="answers"),
    path("answers/<str:language>/", answers.page, name="answers"),
    path("categories/", ideas.page, name="ideas"),
    path("categories/<str:language>/", ideas.page, name="ideas"),
    path("paper/", paper.page, name="paper"),
    path("paper/sheet/", paper.sheet, name="paper_sheet"),
    path("sitemap.xml", sitemap.sitemap, name="sitemap"),
    path("robots.txt", sitemap.robots),
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    # At the root, since a worker sees only the pages below its own address.
    path("service-worker.js", installable.service_worker, name="service_worker"),
    path("offline/", installable.offline, name="offline"),
]
