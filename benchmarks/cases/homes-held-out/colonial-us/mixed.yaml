---
category: mixed
tests:
- sentences:
  - The last trick-or-treater just left, so kill the post light out front and bolt the front door
  setup:
    light.lamppost:
      state: 'on'
    light.hall_lantern:
      state: 'on'
      attributes:
        brightness: 200
    lock.front_door:
      state: unlocked
    lock.back_door:
      state: unlocked
  expect_changes:
    light.lamppost:
      state: 'off'
    lock.front_door:
      state: locked
  ignore_changes:
    light.lamppost:
    - color_mode
    - brightness
- sentences:
  - The UConn game's over and we're shooting pool, so TV off and light up the table
  context_device: rec_room_tv
  setup:
    media_player.rec_room_tv:
      state: playing
    light.pool_table_light:
      state: 'off'
  expect_changes:
    media_player.rec_room_tv:
      state: 'off'
    light.pool_table_light:
      state: 'on'
  ignore_changes:
    media_player.rec_room_tv:
    - media_track
    - volume_level
    light.pool_table_light:
    - color_mode
    - brightness
- sentences:
  - Open the bay window drapes and turn off the mantel lights
  setup:
    cover.bay_window_drapes:
      state: closed
      attributes:
        current_position: 0
    light.mantel_lights:
      state: 'on'
      attributes:
        brightness: 200
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    cover.bay_window_drapes:
      state: open
    light.mantel_lights:
      state: 'off'
  ignore_changes:
    cover.bay_window_drapes:
    - current_position
    light.mantel_lights:
    - color_mode
    - brightness
- sentences:
  - Turn on the coffee maker and set the downstairs thermostat to 21
  setup:
    switch.coffee_maker:
      state: 'off'
    climate.downstairs_thermostat:
      state: heat
      attributes:
        temperature: 17
  expect_changes:
    switch.coffee_maker:
      state: 'on'
    climate.downstairs_thermostat:
      attributes:
        temperature: 21
