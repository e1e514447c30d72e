---
category: climate
tests:
- sentences:
  - Warm the guest room up to twenty two
  setup:
    climate.guest_heater:
      state: heat
      attributes:
        temperature: 18
  expect_changes:
    climate.guest_heater:
      attributes:
        temperature: 22
- sentences:
  - No need for heating in the living room, switch it off
  setup:
    climate.living_room_thermostat:
      state: heat
  expect_changes:
    climate.living_room_thermostat:
      state: 'off'
  ignore_changes:
    climate.living_room_thermostat:
    - hvac_action
