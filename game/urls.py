from django.urls import path

from game.views import (
    entrance,
    history,
    locked_out,
    menu,
    picker,
    player_data,
    profile,
    room,
    search,
    set_ups,
)

urlpatterns = [
    path("", entrance.home, name="home"),
    path("r/<str:code>/", room.room, name="room"),
    path("r/<str:code>/screen/", room.big_screen, name="big_screen"),
    path("r/<str:code>/qr.svg", room.qr_code, name="qr_code"),
    path("r/<str:code>/leave/", room.leave, name="leave"),
    path("r/<str:code>/away-seats/", locked_out.offers, name="away_seats"),
    path("r/<str:code>/ask/", locked_out.ask, name="ask_for_seat"),
    path("r/<str:code>/menu/", menu.menu, name="menu"),
    path("r/<str:code>/categories/", picker.picker, name="picker"),
    path("r/<str:code>/set-ups/", menu.set_ups, name="set_ups"),
    path("r/<str:code>/match/<int:number>/", history.match_in_room, name="match_in_room"),
    path("random/<str:language>/", search.search, name="search"),
    path("random/<str:language>/leave/", search.cancel, name="cancel_search"),
    path("random/<str:language>/bots/", search.against_bots, name="against_bots"),
    path("history/", history.history, name="history"),
    path("m/<slug:token>/", history.match, name="match"),
    path("profile/", profile.profile, name="profile"),
    path("profile/set-ups/<int:set_up>/open/", set_ups.open_set_up, name="open_set_up"),
    path("profile/set-ups/<int:set_up>/delete/", set_ups.delete_set_up, name="delete_set_up"),
    path("profile/download/", player_data.download, name="download"),
    path("profile/delete/", player_data.delete, name="delete"),
]
