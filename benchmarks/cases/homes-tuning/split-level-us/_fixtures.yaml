---
# Temperatures are in Celsius: the example's format has no unit attribute for thermostats.
areas:
- name: Foyer
  id: foyer
  floor: Main Level
- name: Living Room
  id: living_room
  floor: Main Level
- name: Eat-In Kitchen
  id: eat_in_kitchen
  floor: Main Level
- name: Master Bedroom
  id: master_bedroom
  floor: Upper Level
- name: Annika's Room
  id: annikas_room
  floor: Upper Level
- name: Hall Bath
  id: hall_bath
  floor: Upper Level
- name: Rec Room
  id: rec_room
  floor: Lower Level
- name: Laundry Room
  id: laundry_room
  floor: Lower Level
- name: Tuck-Under Garage
  id: tuck_under_garage
  floor: Lower Level
- name: Yard
  id: yard
devices:
- name: Foyer Chandelier
  id: foyer_chandelier
  area: foyer
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: foyer
  info:
    manufacturer: Generic
    model: lock
- name: Davenport Lamp
  id: davenport_lamp
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Picture Window Curtains
  id: picture_window_curtains
  area: living_room
  info:
    manufacturer: Generic
    model: cover
- name: Furnace Thermostat
  id: furnace_thermostat
  area: living_room
  info:
    manufacturer: Generic
    model: climate
- name: Living Room Stereo
  id: living_room_stereo
  area: living_room
  info:
    manufacturer: Generic
    model: media_player
- name: Ole
  id: ole
  area: living_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Peninsula Pendants
  id: peninsula_pendants
  area: eat_in_kitchen
  info:
    manufacturer: Generic
    model: light
- name: Stove Light
  id: stove_light
  area: eat_in_kitchen
  info:
    manufacturer: Generic
    model: light
- name: Coffee Maker
  id: coffee_maker
  area: eat_in_kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Range Hood Fan
  id: range_hood_fan
  area: eat_in_kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Counter Radio
  id: counter_radio
  area: eat_in_kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Nightstand Lamp
  id: nightstand_lamp
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Street Side Shade
  id: street_side_shade
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Lake Side Shade
  id: lake_side_shade
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Box Fan
  id: box_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Humidifier
  id: humidifier
  area: master_bedroom
  info:
    manufacturer: Generic
    model: switch
- name: Moon Lamp
  id: moon_lamp
  area: annikas_room
  info:
    manufacturer: Generic
    model: light
- name: Annika's Shade
  id: annikas_shade
  area: annikas_room
  info:
    manufacturer: Generic
    model: cover
- name: Annika's Window
  id: annikas_window
  area: annikas_room
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Mirror Light
  id: mirror_light
  area: hall_bath
  info:
    manufacturer: Generic
    model: light
- name: Bath Vent Fan
  id: bath_vent_fan
  area: hall_bath
  info:
    manufacturer: Generic
    model: fan
- name: Pool Table Light
  id: pool_table_light
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Wet Bar Strip
  id: wet_bar_strip
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Rec Room TV
  id: rec_room_tv
  area: rec_room
  info:
    manufacturer: Generic
    model: media_player
- name: Baseboard Heater
  id: baseboard_heater
  area: rec_room
  info:
    manufacturer: Generic
    model: climate
- name: Lena
  id: lena
  area: rec_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Laundry Shop Light
  id: laundry_shop_light
  area: laundry_room
  info:
    manufacturer: Generic
    model: light
- name: Walkout Door
  id: walkout_door
  area: laundry_room
  info:
    manufacturer: Generic
    model: lock
- name: Main Water Shutoff
  id: main_water_shutoff
  area: laundry_room
  info:
    manufacturer: Generic
    model: valve
- name: Laundry Room Temperature
  id: laundry_room_temperature
  area: laundry_room
  info:
    manufacturer: Generic
    model: sensor
- name: Overhead Door
  id: overhead_door
  area: tuck_under_garage
  info:
    manufacturer: Generic
    model: cover
- name: Workbench Light
  id: workbench_light
  area: tuck_under_garage
  info:
    manufacturer: Generic
    model: light
- name: Service Door
  id: service_door
  area: tuck_under_garage
  info:
    manufacturer: Generic
    model: lock
- name: Garage Heater
  id: garage_heater
  area: tuck_under_garage
  info:
    manufacturer: Generic
    model: climate
- name: Rink Lights
  id: rink_lights
  area: yard
  info:
    manufacturer: Generic
    model: light
- name: Front Stoop Light
  id: front_stoop_light
  area: yard
  info:
    manufacturer: Generic
    model: light
- name: Rink Hose
  id: rink_hose
  area: yard
  info:
    manufacturer: Generic
    model: valve
- name: Roof De-Icing Cable
  id: roof_de_icing_cable
  area: yard
  info:
    manufacturer: Generic
    model: switch
- name: Costco List
  id: costco_list
  info:
    manufacturer: Generic
    model: todo
- name: Cabin Packing List
  id: cabin_packing_list
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Foyer Chandelier
  id: light.foyer_chandelier
  area: foyer
  device: foyer_chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Front Door
  id: lock.front_door
  area: foyer
  device: front_door
  state: locked
- name: Davenport Lamp
  id: light.davenport_lamp
  area: living_room
  device: davenport_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Picture Window Curtains
  id: cover.picture_window_curtains
  area: living_room
  device: picture_window_curtains
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
    current_position: 0
- name: Furnace Thermostat
  id: climate.furnace_thermostat
  area: living_room
  device: furnace_thermostat
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 19
    current_temperature: 19
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Living Room Stereo
  id: media_player.living_room_stereo
  area: living_room
  device: living_room_stereo
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.35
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
- name: Ole
  id: vacuum.ole
  area: living_room
  device: ole
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Peninsula Pendants
  id: light.peninsula_pendants
  area: eat_in_kitchen
  device: peninsula_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Stove Light
  id: light.stove_light
  area: eat_in_kitchen
  device: stove_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Coffee Maker
  id: switch.coffee_maker
  area: eat_in_kitchen
  device: coffee_maker
  state: 'off'
- name: Range Hood Fan
  id: fan.range_hood_fan
  area: eat_in_kitchen
  device: range_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Counter Radio
  id: media_player.counter_radio
  area: eat_in_kitchen
  device: counter_radio
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.35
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
- name: Nightstand Lamp
  id: light.nightstand_lamp
  area: master_bedroom
  device: nightstand_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Street Side Shade
  id: cover.street_side_shade
  area: master_bedroom
  device: street_side_shade
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
    current_position: 0
- name: Lake Side Shade
  id: cover.lake_side_shade
  area: master_bedroom
  device: lake_side_shade
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
    current_position: 0
- name: Box Fan
  id: fan.box_fan
  area: master_bedroom
  device: box_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Humidifier
  id: switch.humidifier
  area: master_bedroom
  device: humidifier
  state: 'off'
- name: Moon Lamp
  id: light.moon_lamp
  area: annikas_room
  device: moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Annika's Shade
  id: cover.annikas_shade
  area: annikas_room
  device: annikas_shade
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
    current_position: 0
- name: Annika's Window
  id: binary_sensor.annikas_window
  area: annikas_room
  device: annikas_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Mirror Light
  id: light.mirror_light
  area: hall_bath
  device: mirror_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bath Vent Fan
  id: fan.bath_vent_fan
  area: hall_bath
  device: bath_vent_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Pool Table Light
  id: light.pool_table_light
  area: rec_room
  device: pool_table_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Wet Bar Strip
  id: light.wet_bar_strip
  area: rec_room
  device: wet_bar_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Rec Room TV
  id: media_player.rec_room_tv
  area: rec_room
  device: rec_room_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.35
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
- name: Baseboard Heater
  id: climate.baseboard_heater
  area: rec_room
  device: baseboard_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 19
    current_temperature: 19
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Lena
  id: vacuum.lena
  area: rec_room
  device: lena
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Laundry Shop Light
  id: light.laundry_shop_light
  area: laundry_room
  device: laundry_shop_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Walkout Door
  id: lock.walkout_door
  area: laundry_room
  device: walkout_door
  state: locked
- name: Main Water Shutoff
  id: valve.main_water_shutoff
  area: laundry_room
  device: main_water_shutoff
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Laundry Room Temperature
  id: sensor.laundry_room_temperature
  area: laundry_room
  device: laundry_room_temperature
  state: '17'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Overhead Door
  id: cover.overhead_door
  area: tuck_under_garage
  device: overhead_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Workbench Light
  id: light.workbench_light
  area: tuck_under_garage
  device: workbench_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Service Door
  id: lock.service_door
  area: tuck_under_garage
  device: service_door
  state: locked
- name: Garage Heater
  id: climate.garage_heater
  area: tuck_under_garage
  device: garage_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 19
    current_temperature: 19
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Rink Lights
  id: light.rink_lights
  area: yard
  device: rink_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Stoop Light
  id: light.front_stoop_light
  area: yard
  device: front_stoop_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Rink Hose
  id: valve.rink_hose
  area: yard
  device: rink_hose
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Roof De-Icing Cable
  id: switch.roof_de_icing_cable
  area: yard
  device: roof_de_icing_cable
  state: 'off'
- name: Costco List
  id: todo.costco_list
  device: costco_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Cabin Packing List
  id: todo.cabin_packing_list
  device: cabin_packing_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
