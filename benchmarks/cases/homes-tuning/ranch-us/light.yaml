---
category: light
tests:
- sentences:
  - I can't read the labels on these cans, it's pitch black in the pantry
  setup:
    light.pantry_light:
      state: 'off'
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.pantry_light:
      state: 'on'
  ignore_changes:
    light.pantry_light:
    - color_mode
    - brightness
- sentences:
  - We're getting the telescope out, so kill every light under the ramada
  setup:
    light.string_lights:
      state: 'on'
      attributes:
        brightness: 200
    light.grill_light:
      state: 'on'
    light.kiva_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.string_lights:
      state: 'off'
    light.grill_light:
      state: 'off'
  ignore_changes:
    light.string_lights:
    - color_mode
    - brightness
    light.grill_light:
    - color_mode
    - brightness
- sentences:
  - Wyatt says his rocket has to glow green tonight
  setup:
    light.rocket_lamp:
      state: 'on'
      attributes:
        brightness: 200
        rgb_color:
        - 255
        - 255
        - 255
    light.neon_cactus:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.rocket_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 255
        - 0
  ignore_changes:
    light.rocket_lamp:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Those hanging lights over the island are blinding me, forty percent is plenty
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 255
    light.pantry_light:
      state: 'on'
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.island_pendants:
    - color_mode
- sentences:
  - The kiva lamp can stay, but the rest of the lights in the main house should go off
  setup:
    light.kiva_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.wagon_wheel_chandelier:
      state: 'on'
      attributes:
        brightness: 200
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 200
    light.foyer_lantern:
      state: 'on'
    light.nightstand_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.corral_light:
      state: 'on'
  expect_changes:
    light.wagon_wheel_chandelier:
      state: 'off'
    light.island_pendants:
      state: 'off'
    light.foyer_lantern:
      state: 'off'
    light.nightstand_lamp:
      state: 'off'
  ignore_changes:
    light.wagon_wheel_chandelier:
    - color_mode
    - brightness
    light.island_pendants:
    - color_mode
    - brightness
    light.foyer_lantern:
    - color_mode
    - brightness
    light.nightstand_lamp:
    - color_mode
    - brightness
- sentences:
  - Something's spooking the horses, give me some light out by their pen
  setup:
    light.corral_light:
      state: 'off'
  expect_changes:
    light.corral_light:
      state: 'on'
  ignore_changes:
    light.corral_light:
    - color_mode
    - brightness
- sentences:
  - Set the wagon wheel chandelier to 80 percent
  setup:
    light.wagon_wheel_chandelier:
      state: 'on'
      attributes:
        brightness: 60
  expect_changes:
    light.wagon_wheel_chandelier:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.wagon_wheel_chandelier:
    - color_mode
- sentences:
  - Switch off the lights in this room
  context_device: wyatts_echo
  setup:
    light.neon_cactus:
      state: 'on'
      attributes:
        brightness: 200
    light.kiva_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.rocket_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.rocket_lamp:
      state: 'off'
  ignore_changes:
    light.rocket_lamp:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
