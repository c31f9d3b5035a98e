from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("game", "0009_rounds_of_a_category")]

    operations = [migrations.RenameField("liveroom", "roll_called_to", "away_before")]
