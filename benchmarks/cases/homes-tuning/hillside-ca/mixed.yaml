---
category: mixed
tests:
- sentences:
  - Pause the family room TV and put the kitchen ceiling light on
  setup:
    media_player.family_room_tv:
      state: playing
    media_player.bedroom_sonos:
      state: playing
    light.kitchen_ceiling_light:
      state: 'off'
  expect_changes:
    media_player.family_room_tv:
      state: paused
    light.kitchen_ceiling_light:
      state: 'on'
  ignore_changes:
    light.kitchen_ceiling_light:
    - color_mode
    - brightness
- sentences:
  - Shut the left garage door and also power up the block heater
  setup:
    cover.left_garage_door:
      state: open
    cover.right_garage_door:
      state: open
    switch.block_heater:
      state: 'off'
  expect_changes:
    cover.left_garage_door:
      state: closed
    switch.block_heater:
      state: 'on'
  ignore_changes:
    cover.left_garage_door:
    - current_position
