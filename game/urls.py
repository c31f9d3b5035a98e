from django.urls import path

from game.views import entrance, room, search

urlpatterns = [
    path("", entrance.home, name="home"),
    path("r/<str:code>/", room.room, name="room"),
    path("r/<str:code>/leave/", room.leave, name="leave"),
    path("random/<str:language>/", search.search, name="search"),
    path("random/<str:language>/leave/", search.cancel, name="cancel_search"),
    path("random/<str:language>/bots/", search.against_bots, name="against_bots"),
]
