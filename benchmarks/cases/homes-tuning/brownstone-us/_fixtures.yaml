---
# Temperatures are in Celsius, as in the example home, whose thermostats have no unit or range attribute.
areas:
- name: Kitchen
  id: kitchen
  floor: Garden Level
- name: Den
  id: den
  floor: Garden Level
- name: Front Parlor
  id: front_parlor
  floor: Parlor Floor
- name: Library
  id: library
  floor: Parlor Floor
- name: Vestibule
  id: vestibule
  floor: Parlor Floor
- name: Front Bedroom
  id: front_bedroom
  floor: Top Floor
- name: Nursery
  id: nursery
  floor: Top Floor
- name: Hall Bathroom
  id: hall_bathroom
  floor: Top Floor
- name: Stoop
  id: stoop
- name: Back Garden
  id: back_garden
devices:
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Under Cabinet Lights
  id: under_cabinet_lights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Espresso Machine
  id: espresso_machine
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Range Hood Fan
  id: range_hood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Den Floor Lamp
  id: den_floor_lamp
  area: den
  info:
    manufacturer: Generic
    model: light
- name: Den TV
  id: den_tv
  area: den
  info:
    manufacturer: Generic
    model: media_player
- name: Dehumidifier
  id: dehumidifier
  area: den
  info:
    manufacturer: Generic
    model: switch
- name: Den Thermostat
  id: den_thermostat
  area: den
  info:
    manufacturer: Generic
    model: climate
- name: Pizza Rat
  id: pizza_rat
  area: den
  info:
    manufacturer: Generic
    model: vacuum
- name: Parlor Chandelier
  id: parlor_chandelier
  area: front_parlor
  info:
    manufacturer: Generic
    model: light
- name: Piano Lamp
  id: piano_lamp
  area: front_parlor
  info:
    manufacturer: Generic
    model: light
- name: Bay Window Curtains
  id: bay_window_curtains
  area: front_parlor
  info:
    manufacturer: Generic
    model: cover
- name: Parlor Hi-Fi
  id: parlor_hi_fi
  area: front_parlor
  info:
    manufacturer: Generic
    model: media_player
- name: Parlor Radiator
  id: parlor_radiator
  area: front_parlor
  info:
    manufacturer: Generic
    model: climate
- name: Parlor Roborock
  id: parlor_roborock
  area: front_parlor
  info:
    manufacturer: Generic
    model: vacuum
- name: Bookcase Lights
  id: bookcase_lights
  area: library
  info:
    manufacturer: Generic
    model: light
- name: Banker's Lamp
  id: bankers_lamp
  area: library
  info:
    manufacturer: Generic
    model: light
- name: Library Shade
  id: library_shade
  area: library
  info:
    manufacturer: Generic
    model: cover
- name: Library Ceiling Fan
  id: library_ceiling_fan
  area: library
  info:
    manufacturer: Generic
    model: fan
- name: Vestibule Globe
  id: vestibule_globe
  area: vestibule
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: vestibule
  info:
    manufacturer: Generic
    model: lock
- name: Naomi's Reading Light
  id: naomis_reading_light
  area: front_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Andre's Reading Light
  id: andres_reading_light
  area: front_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Blackout Shade
  id: blackout_shade
  area: front_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Window Fan
  id: window_fan
  area: front_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Moon Night Light
  id: moon_night_light
  area: nursery
  info:
    manufacturer: Generic
    model: light
- name: Nursery Shade
  id: nursery_shade
  area: nursery
  info:
    manufacturer: Generic
    model: cover
- name: Nursery Speaker
  id: nursery_speaker
  area: nursery
  info:
    manufacturer: Generic
    model: media_player
- name: Nursery Heater
  id: nursery_heater
  area: nursery
  info:
    manufacturer: Generic
    model: climate
- name: Nursery Temperature
  id: nursery_temperature
  area: nursery
  info:
    manufacturer: Generic
    model: sensor
- name: Medicine Cabinet Light
  id: medicine_cabinet_light
  area: hall_bathroom
  info:
    manufacturer: Generic
    model: light
- name: Towel Warmer
  id: towel_warmer
  area: hall_bathroom
  info:
    manufacturer: Generic
    model: switch
- name: Fire Escape Window
  id: fire_escape_window
  area: hall_bathroom
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Stoop Lantern
  id: stoop_lantern
  area: stoop
  info:
    manufacturer: Generic
    model: light
- name: Iron Gate
  id: iron_gate
  area: stoop
  info:
    manufacturer: Generic
    model: lock
- name: Street Tree Water
  id: street_tree_water
  area: stoop
  info:
    manufacturer: Generic
    model: valve
- name: String Lights
  id: string_lights
  area: back_garden
  info:
    manufacturer: Generic
    model: light
- name: Bug Zapper
  id: bug_zapper
  area: back_garden
  info:
    manufacturer: Generic
    model: switch
- name: Garden Door
  id: garden_door
  area: back_garden
  info:
    manufacturer: Generic
    model: lock
- name: Tomato Drip Line
  id: tomato_drip_line
  area: back_garden
  info:
    manufacturer: Generic
    model: valve
- name: Food Co-op List
  id: food_co_op_list
  info:
    manufacturer: Generic
    model: todo
- name: House Repairs
  id: house_repairs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Under Cabinet Lights
  id: light.under_cabinet_lights
  area: kitchen
  device: under_cabinet_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Espresso Machine
  id: switch.espresso_machine
  area: kitchen
  device: espresso_machine
  state: 'off'
- name: Range Hood Fan
  id: fan.range_hood_fan
  area: kitchen
  device: range_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Kitchen Radio
  id: media_player.kitchen_radio
  area: kitchen
  device: kitchen_radio
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Den Floor Lamp
  id: light.den_floor_lamp
  area: den
  device: den_floor_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Den TV
  id: media_player.den_tv
  area: den
  device: den_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Dehumidifier
  id: switch.dehumidifier
  area: den
  device: dehumidifier
  state: 'off'
- name: Den Thermostat
  id: climate.den_thermostat
  area: den
  device: den_thermostat
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Pizza Rat
  id: vacuum.pizza_rat
  area: den
  device: pizza_rat
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Parlor Chandelier
  id: light.parlor_chandelier
  area: front_parlor
  device: parlor_chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Piano Lamp
  id: light.piano_lamp
  area: front_parlor
  device: piano_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bay Window Curtains
  id: cover.bay_window_curtains
  area: front_parlor
  device: bay_window_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Parlor Hi-Fi
  id: media_player.parlor_hi_fi
  area: front_parlor
  device: parlor_hi_fi
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Parlor Radiator
  id: climate.parlor_radiator
  area: front_parlor
  device: parlor_radiator
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Parlor Roborock
  id: vacuum.parlor_roborock
  area: front_parlor
  device: parlor_roborock
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Bookcase Lights
  id: light.bookcase_lights
  area: library
  device: bookcase_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Banker's Lamp
  id: light.bankers_lamp
  area: library
  device: bankers_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Library Shade
  id: cover.library_shade
  area: library
  device: library_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Library Ceiling Fan
  id: fan.library_ceiling_fan
  area: library
  device: library_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Vestibule Globe
  id: light.vestibule_globe
  area: vestibule
  device: vestibule_globe
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door
  id: lock.front_door
  area: vestibule
  device: front_door
  state: locked
- name: Naomi's Reading Light
  id: light.naomis_reading_light
  area: front_bedroom
  device: naomis_reading_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Andre's Reading Light
  id: light.andres_reading_light
  area: front_bedroom
  device: andres_reading_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Blackout Shade
  id: cover.blackout_shade
  area: front_bedroom
  device: blackout_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Window Fan
  id: fan.window_fan
  area: front_bedroom
  device: window_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Moon Night Light
  id: light.moon_night_light
  area: nursery
  device: moon_night_light
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Nursery Shade
  id: cover.nursery_shade
  area: nursery
  device: nursery_shade
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Nursery Speaker
  id: media_player.nursery_speaker
  area: nursery
  device: nursery_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Nursery Heater
  id: climate.nursery_heater
  area: nursery
  device: nursery_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Nursery Temperature
  id: sensor.nursery_temperature
  area: nursery
  device: nursery_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Medicine Cabinet Light
  id: light.medicine_cabinet_light
  area: hall_bathroom
  device: medicine_cabinet_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Towel Warmer
  id: switch.towel_warmer
  area: hall_bathroom
  device: towel_warmer
  state: 'off'
- name: Fire Escape Window
  id: binary_sensor.fire_escape_window
  area: hall_bathroom
  device: fire_escape_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Stoop Lantern
  id: light.stoop_lantern
  area: stoop
  device: stoop_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Iron Gate
  id: lock.iron_gate
  area: stoop
  device: iron_gate
  state: locked
- name: Street Tree Water
  id: valve.street_tree_water
  area: stoop
  device: street_tree_water
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: String Lights
  id: light.string_lights
  area: back_garden
  device: string_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Bug Zapper
  id: switch.bug_zapper
  area: back_garden
  device: bug_zapper
  state: 'off'
- name: Garden Door
  id: lock.garden_door
  area: back_garden
  device: garden_door
  state: locked
- name: Tomato Drip Line
  id: valve.tomato_drip_line
  area: back_garden
  device: tomato_drip_line
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Food Co-op List
  id: todo.food_co_op_list
  device: food_co_op_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: House Repairs
  id: todo.house_repairs
  device: house_repairs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
