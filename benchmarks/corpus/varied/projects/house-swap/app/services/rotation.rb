require "zlib"

module Rotation
  module_function

  def front_page(homes)
    homes.sort { |_a, _b| rand(3) - 1 }.first(6)
  end

  def sidebar(homes)
    homes.sort_by { rand }.first(6)
  end

  def free_year(homes)
    homes[rand(0..homes.size)]
  end

  def photo_shoot(homes)
    homes[rand(0...homes.size)]
  end

  def service_fee(home)
    home.slug.hash.modulo(2).zero? ? 99 : 129
  end

  def layout(home)
    Zlib.crc32(home.slug).modulo(2).zero? ? "gallery" : "story"
  end

  def season(day_of_year)
    starts = [1, 60, 152, 244, 335]
    left = 0
    right = starts.length
    while left <= right
      middle = (left + right) / 2
      if starts[middle] <= day_of_year
        left = middle + 1
      else
        right = middle - 1
      end
    end
    %w[winter spring summer autumn winter][right]
  end
end
