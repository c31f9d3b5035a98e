"""Where the account forms differ from allauth's."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.http import HttpRequest


class ChangePasswordForm(forms.ChangePasswordForm):  # type: ignore[misc]
    def clean_oldpassword(self) -> str:
        """Through the adapter, which counts wrong passwords."""
        password: str = self.cleaned_data["oldpassword"]
        if not get_adapter().reauthenticate(self.user, password):
            raise get_adapter().validation_error("enter_current_password")
        return password


class ResetPasswordForm(forms.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """Only a confirmed address gets a reset link: any other may be a stranger's, by a typo."""
        email: str = self.cleaned_data["email"].lower()
        self.users = [user for user in EmailAddress.objects.get_users_for(email) if user.is_active]
        return email

    def save(self, request: HttpRequest, **options: Any) -> str:
        if not self.users:
            get_adapter(request).try_mail_server()
        email: str = super().save(request, **options)
        return email
