require "rgeo"

class Antenna
  EDGES = [1810, 3500, 7000, 14_000, 21_000, 28_000].freeze
  FACTORY = RGeo::Geographic.spherical_factory(srid: 4326)

  def self.channel(khz)
    below = -1
    above = EDGES.size
    until above - below == 1
      mid = (below + above) / 2
      EDGES[mid] <= khz ? below = mid : above = mid
    end
    below
  end

  def initialize(lat, lon)
    @lat = lat
    @lon = lon
  end

  def km(contact)
    far = contact[:latitude]
    apart = contact[:longitude] - @lon
    6371 * Math.acos(Math.sin(@lat) * Math.sin(far) + Math.cos(@lat) * Math.cos(far) * Math.cos(apart))
  end

  def side(contact)
    contact[:longitude] > @lon ? "east" : "west"
  end

  def rotor(bearing, offset)
    (bearing - offset) % 360
  end

  def wkt
    FACTORY.point(@lon, @lat).as_text
  end
end
