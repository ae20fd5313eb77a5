using System;
using System.Diagnostics;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace PresetStudio.Bridge
{
    /// <summary>The file by which the studio finds this game.</summary>
    sealed class Announcement
    {
        const int OwnerOnly = 0b110_000_000;

        readonly string file;

        public Announcement(int port, string token, string game)
        {
            int pid = Process.GetCurrentProcess().Id;
            file = Path.Combine(Directory.CreateDirectory(Folder()).FullName, $"{pid}.json");
            File.Delete(file);
            if (Environment.OSVersion.Platform != PlatformID.Win32NT) CreatePrivate(file);
            var content = new JsonObject { ["protocol"] = BridgeServer.Protocol, ["pid"] = pid, ["port"] = port, ["token"] = token, ["game"] = game };
            File.WriteAllText(file, content.ToString());
        }

        public void Withdraw()
        {
            try
            {
                File.Delete(file);
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                // Windows may refuse while the file is being read. The studio ignores a closed port.
            }
        }

        static string Folder()
        {
            string chosen = Environment.GetEnvironmentVariable("PRESET_BRIDGE_DIR");
            if (!string.IsNullOrEmpty(chosen)) return chosen;
            return Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), ".preset-studio", "games");
        }

        // Unity's .NET cannot set a file's mode. On Windows the user's folder is private already.
        static void CreatePrivate(string file)
        {
            int descriptor = creat(Encoding.UTF8.GetBytes(file + "\0"), OwnerOnly);
            if (descriptor < 0) throw new IOException($"{file} could not be created.");
            close(descriptor);
        }

        [DllImport("libc")]
        static extern int creat(byte[] path, int mode);

        [DllImport("libc")]
        static extern int close(int descriptor);
    }
}
