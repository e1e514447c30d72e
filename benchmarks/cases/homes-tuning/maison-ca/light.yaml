---
category: light
tests:
- sentences:
  - I'm fumbling around in the mudroom with no light
  setup:
    light.mudroom_light:
      state: 'off'
  expect_changes:
    light.mudroom_light:
      state: 'on'
  ignore_changes:
    light.mudroom_light:
    - color_mode
    - brightness
- sentences:
  - No lights should be on on the second floor, please fix that
  setup:
    light.primary_sconces:
      state: 'on'
      attributes:
        brightness: 230
    light.elodies_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.emiles_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.vanity_light:
      state: 'on'
      attributes:
        brightness: 230
    light.family_room_pot_lights:
      state: 'on'
      attributes:
        brightness: 230
    light.sink_light:
      state: 'on'
  expect_changes:
    light.primary_sconces:
      state: 'off'
    light.elodies_lamp:
      state: 'off'
    light.emiles_lamp:
      state: 'off'
    light.vanity_light:
      state: 'off'
  ignore_changes:
    light.primary_sconces:
    - color_mode
    - brightness
    light.elodies_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.emiles_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.vanity_light:
    - color_mode
    - brightness
- sentences:
  - Lights, please
  context_device: kitchen_sonos
  setup:
    light.plafonnier:
      state: 'off'
    light.sink_light:
      state: 'off'
  expect_changes:
    light.plafonnier:
      state: 'on'
    light.sink_light:
      state: 'on'
  ignore_changes:
    light.plafonnier:
    - color_mode
    - brightness
    light.sink_light:
    - color_mode
    - brightness
- sentences:
  - Drop the lamp in here to twenty percent
  context_device: elodies_speaker
  setup:
    light.elodies_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.emiles_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.elodies_lamp:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.elodies_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Emile would like his lamp blue
  setup:
    light.emiles_lamp:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
    light.elodies_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.emiles_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.emiles_lamp:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Make the glow behind the TV red
  setup:
    light.tv_backlight:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.tv_backlight:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.tv_backlight:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Plafonnier at three fifths brightness
  setup:
    light.plafonnier:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.plafonnier:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.plafonnier:
    - color_mode
- sentences:
  - Crank the vanity light all the way up
  setup:
    light.vanity_light:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.vanity_light:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.vanity_light:
    - color_mode
- sentences:
  - Except for the sink light, shut off the main floor lights
  setup:
    light.family_room_pot_lights:
      state: 'on'
      attributes:
        brightness: 230
    light.tv_backlight:
      state: 'on'
      attributes:
        brightness: 230
    light.plafonnier:
      state: 'on'
      attributes:
        brightness: 230
    light.mudroom_light:
      state: 'on'
    light.sunroom_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.sink_light:
      state: 'on'
    light.primary_sconces:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.family_room_pot_lights:
      state: 'off'
    light.tv_backlight:
      state: 'off'
    light.plafonnier:
      state: 'off'
    light.mudroom_light:
      state: 'off'
    light.sunroom_lamp:
      state: 'off'
  ignore_changes:
    light.family_room_pot_lights:
    - color_mode
    - brightness
    light.tv_backlight:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.plafonnier:
    - color_mode
    - brightness
    light.mudroom_light:
    - color_mode
    - brightness
    light.sunroom_lamp:
    - color_mode
    - brightness
- sentences:
  - Light up the backyard
  setup:
    light.floodlight:
      state: 'off'
  expect_changes:
    light.floodlight:
      state: 'on'
  ignore_changes:
    light.floodlight:
    - color_mode
    - brightness
