from homeassistant.config_entries import ConfigFlow


class Flow(ConfigFlow, domain="music_assistant"):
    async def async_step_user(self, user_input=None):
        return self.async_create_entry(title="Music Assistant", data={})
