---
category: mixed
tests:
- sentences:
  - I'm heading up to the leaba, stick on the electric blanket and knock off the telly
  setup:
    switch.electric_blanket:
      state: 'off'
    media_player.sitting_room_telly:
      state: playing
  expect_changes:
    switch.electric_blanket:
      state: 'on'
    media_player.sitting_room_telly:
      state: 'off'
  ignore_changes:
    media_player.sitting_room_telly:
    - media_track
    - volume_level
- sentences:
  - I'm done working in the garden room, lights out and heat off down there, but let the music play on
  setup:
    light.garden_room_light:
      state: 'on'
      attributes:
        brightness: 204
    climate.garden_room_heater:
      state: heat
      attributes:
        temperature: 20
    media_player.garden_room_speaker:
      state: playing
    climate.central_heating:
      state: heat
      attributes:
        temperature: 19
  expect_changes:
    light.garden_room_light:
      state: 'off'
    climate.garden_room_heater:
      state: 'off'
  ignore_changes:
    light.garden_room_light:
    - color_mode
    - brightness
- sentences:
  - Nana's pulling in outside, light up the drive and unlock the hall door for her
  setup:
    light.driveway_light:
      state: 'off'
    lock.front_door:
      state: locked
    lock.back_door:
      state: locked
  expect_changes:
    light.driveway_light:
      state: 'on'
    lock.front_door:
      state: unlocked
  ignore_changes:
    light.driveway_light:
    - color_mode
    - brightness
- sentences:
  - Close the master bedroom curtains and set the bedside lamp to 20 percent
  setup:
    cover.master_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
    light.bedside_lamp:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    cover.master_bedroom_curtains:
      state: closed
    light.bedside_lamp:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    cover.master_bedroom_curtains:
    - current_position
    light.bedside_lamp:
    - color_mode
