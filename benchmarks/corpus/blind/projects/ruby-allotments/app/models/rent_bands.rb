module RentBands
  CEILINGS = [60, 125, 190, 250, 380].freeze

  # Index of the first band that holds the area; CEILINGS.size for larger plots.
  def self.for(area)
    first = 0
    last = CEILINGS.size
    until first == last
      half = (first + last) / 2
      if CEILINGS[half] >= area
        last = half
      else
        first = half
      end
    end
    first
  end
end
