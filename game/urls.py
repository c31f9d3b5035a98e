from django.urls import path

from game import views

urlpatterns = [
    path("", views.home, name="home"),
    path("r/<str:code>/", views.room, name="room"),
    path("r/<str:code>/leave/", views.leave, name="leave"),
]
