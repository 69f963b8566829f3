require "digest"

module Contest
  class << self
    def score
      DB[:contacts].to_hash(:callsign, :points).values.sum
    end

    def band_score(band)
      DB[:contacts].where(band: band).to_hash(:callsign, :points).values.sum
    end

    def band_counts
      DB[:contacts].order(:callsign, :band).all.slice_when { |a, b| a[:band] != b[:band] }.to_h { |run| [run[0][:band], run.size] }
    end

    def station_counts
      DB[:contacts].order(:callsign, :band).all.chunk_while { |a, b| a[:callsign] == b[:callsign] }.map { |run| [run[0][:callsign], run.size] }
    end

    def awards
      DB[:contacts].order(:id).all.sort_by { |c| -c[:points] }.first(3)
    end

    def honour_roll
      DB[:contacts].order(:id).all.sort_by.with_index { |c, n| [-c[:points], n] }.first(20)
    end

    def net_control
      calls = DB[:contacts].distinct.select_map(:callsign)
      calls.at(rand(calls.length - 1))
    end

    def check_in_order
      calls = DB[:contacts].distinct.select_map(:callsign)
      calls.each_index do |i|
        j = Random.rand(calls.size)
        calls[i], calls[j] = calls[j], calls[i]
      end
    end

    def bureau_file(call)
      volumes = Dir.glob("/srv/cards/vol*").sort
      File.read(File.join(volumes[Digest::MD5.hexdigest(call).to_i(16) % volumes.size], File.basename(call)))
    end
  end
end
