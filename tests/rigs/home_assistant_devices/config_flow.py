"""Devices must belong to a config entry, and only a flow makes one."""

from homeassistant.config_entries import ConfigFlow


class Flow(ConfigFlow, domain="model_home"):
    async def async_step_import(self, _data):
        return self.async_create_entry(title="Model home", data={})
