---
category: mixed
tests:
- sentences:
  - Sconces to 40 percent and close the primary bedroom curtains
  setup:
    light.primary_sconces:
      state: 'on'
      attributes:
        brightness: 230
    cover.rideaux_chambre:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    light.primary_sconces:
      state: 'on'
      attributes:
        brightness: 102
    cover.rideaux_chambre:
      state: closed
  ignore_changes:
    light.primary_sconces:
    - color_mode
    cover.rideaux_chambre:
    - current_position
- sentences:
  - Turn the boot dryer on and the garage light off
  setup:
    switch.boot_dryer:
      state: 'off'
    light.garage_light:
      state: 'on'
  expect_changes:
    switch.boot_dryer:
      state: 'on'
    light.garage_light:
      state: 'off'
  ignore_changes:
    light.garage_light:
    - color_mode
    - brightness
- sentences:
  - Thermostat on the main floor to 20, then turn off the TV
  setup:
    climate.main_floor_thermostat:
      state: heat
      attributes:
        temperature: 18
    media_player.family_room_tv:
      state: playing
  expect_changes:
    climate.main_floor_thermostat:
      attributes:
        temperature: 20
    media_player.family_room_tv:
      state: 'off'
  ignore_changes:
    media_player.family_room_tv:
    - media_track
    - volume_level
